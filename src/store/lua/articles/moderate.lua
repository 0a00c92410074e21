-- A moderator lists an article, hides it or marks it answered.
-- In: person, article, status, reason. Refuses: not_member, banned, forbidden, board_finished, not_found.
-- Changes: articles, board.
local articles = require('articles')
local board = require('board')
local call = require('call')
local drafts = require('drafts')
local keys = require('keys')
local oversight = require('oversight')
local rankings = require('rankings')

return call.once(function(input)
  local id = input.article
  local posted_at, status, votes = unpack(redis.call('HMGET', keys.article(id), 'posted_at', 'status', 'votes'))
  local refused = board.refusal(board.role(input.person), 'moderators')
    or (not posted_at or status == 'deleted' and input.status ~= 'hidden') and 'not_found'
  if refused then
    return nil, refused
  end

  local act
  if status == 'deleted' then
    act, input.status = redis.call('HSET', keys.article(id), 'shut', 1) == 1 and 'remove', status
  elseif input.status == 'hidden' then
    redis.call('ZADD', keys.withheld, 1, id)
    oversight.close_reports(id)
    act = status ~= 'hidden' and 'remove'
    if not articles.is_withheld(status) then
      drafts.withhold(id, posted_at)
    end
  elseif articles.is_withheld(status) then
    redis.call('ZREM', keys.withheld, id)
    rankings.add(id, tonumber(posted_at), tonumber(votes), board.settings())
    act = status == 'hidden' and 'restore' or 'approve'
  end
  redis.call('HSET', keys.article(id), 'status', input.status)
  if act then
    oversight.log({ by = input.person, act = act, article = id, reason = input.reason })
  end
  drafts.note_edit(id)
  return true
end)
