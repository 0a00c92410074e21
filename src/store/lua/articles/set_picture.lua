-- The host gives an article its picture.
-- In: person, article, jpeg (in Base64), version (its hash).
-- Refuses: not_member, forbidden, board_finished, not_found. Changes: articles.
local board = require('board')
local call = require('call')
local changes = require('changes')
local keys = require('keys')

return call.once(function(input)
  local author = redis.call('HGET', keys.article(input.article), 'author')
  local refused = board.refusal(board.role(input.person), 'host')
  if refused then
    return nil, refused
  elseif not author then
    return nil, 'not_found'
  end
  redis.call('SET', keys.picture(input.article), input.jpeg)
  redis.call('HSET', keys.article(input.article), 'picture', input.version)
  changes.add('articles', { input.article })
  return true
end)
