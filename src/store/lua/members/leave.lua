-- One step of taking a deleted account off a board. Its wallet and votes stay, under no name, so the
-- books and the counts still add up.
-- In: person, likeness, erases (its articles and comments). Out: whether there is more to do.
-- Changes: articles, comments, board.
local board = require('board')
local call = require('call')
local comments = require('comments')
local drafts = require('drafts')
local keys = require('keys')
local rankings = require('rankings')

local STEP = 100

return call.plain(function(input)
  local person = input.person
  if redis.call('HEXISTS', keys.names, person) == 0 then
    return false
  end
  redis.call('HSET', keys.names, person, '[deleted]')
  if redis.call('HGET', keys.likenesses, input.likeness) == person then
    redis.call('HDEL', keys.likenesses, input.likeness)
  end
  if redis.call('HDEL', keys.roles, person) == 1 then
    board.revise(board.settings().visibility == 'private')
  end
  redis.call('HDEL', keys.unread, person)
  redis.call('UNLINK', keys.inbox(person), rankings.key('new', 'saved:' .. person))
  if not input.erases then
    return false
  end

  local written = rankings.page('new', nil, STEP, 'author:' .. person)
  local said = redis.call('ZRANGE', keys.commented(person), 0, STEP - 1)
  for _, id in ipairs(written) do
    drafts.erase(id)
  end
  for _, id in ipairs(said) do
    comments.erase(comments.load(tonumber(id)))
  end
  return #written + #said > 0
end)
