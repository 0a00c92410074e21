-- In: person, settings, is_qa, request, seen. Refuses: forbidden, changed_meanwhile, board_in_use,
-- request_conflict. Changes: board.
local board = require('board')
local call = require('call')
local changes = require('changes')
local keys = require('keys')
local requests = require('requests')

local function configure(input)
  if board.role(input.person) ~= 'owner' then
    return nil, 'forbidden'
  elseif changes.is_unseen(redis.call('HGET', keys.root, 'settings_revised'), input.seen) then
    return nil, 'changed_meanwhile'
  end
  -- Articles were counted one way or the other from their first vote.
  if input.settings.closing ~= board.settings().closing and redis.call('HGET', keys.root, 'articles') ~= '0' then
    return nil, 'board_in_use'
  end
  board.configure(input.settings, input.is_qa)
  return true
end

return call.once(function(input)
  return requests.once(input.person, input.request, function()
    return configure(input)
  end)
end)
