-- The owner changes the board's look.
-- In: person, fields (see Look in domain/boards/look.rs), contents (of those that are versions). An empty text removes
-- either. Refuses: not_member, forbidden, board_finished. Changes: board.
local board = require('board')
local call = require('call')
local keys = require('keys')

return call.once(function(input)
  local refused = board.refusal(board.role(input.person), 'owner')
  if refused then
    return nil, refused
  end
  local settings = board.settings()
  settings.look = settings.look or { theme = 'festive' }
  for field, value in pairs(input.fields) do
    settings.look[field] = value ~= '' and value or nil
  end
  for field, contents in pairs(input.contents) do
    if contents == '' then
      redis.call('HDEL', keys.look, field)
    else
      redis.call('HSET', keys.look, field, contents)
    end
  end
  redis.call('HSET', keys.root, 'settings', cjson.encode(settings))
  board.revise()
  return true
end)
