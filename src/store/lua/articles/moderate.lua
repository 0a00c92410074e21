-- The host lists an article, hides it or marks it answered. A withheld article is out of the rankings,
-- and keeps its count in its own hash.
-- In: person, article, status. Refuses: not_member, forbidden, board_finished, not_found.
-- Changes: articles, board.
local articles = require('articles')
local board = require('board')
local call = require('call')
local changes = require('changes')
local clock = require('clock')
local keys = require('keys')
local rankings = require('rankings')
local streams = require('streams')

-- Where votes are rationed, those on a hidden entry could otherwise never be cast elsewhere.
local function return_votes(id)
  local log = {}
  for _, person in ipairs(redis.call('SMEMBERS', keys.voters(id))) do
    if redis.call('HINCRBY', keys.spent, person, -1) == 0 then
      redis.call('HDEL', keys.spent, person)
    end
    log[#log + 1] = { person, 0 - id }
  end
  redis.call('UNLINK', keys.voters(id))
  redis.call('XADD', keys.ballots, streams.NEXT, clock.text, cmsgpack.pack(log))
end

local function withhold(id, posted_at, settings)
  local votes = rankings.remove(id, posted_at)
  board.run_timers()
  if settings.closing == 'cue' and settings.votes_per_person > 0 and board.stage().voting ~= 'closed' then
    return_votes(id)
    votes = 0
  end
  redis.call('HSET', keys.article(id), 'votes', votes)
  board.revise()
end

return call.once(function(input)
  local id, settings = input.article, board.settings()
  local posted_at, status, votes = unpack(redis.call('HMGET', keys.article(id), 'posted_at', 'status', 'votes'))
  local refused = board.refusal(board.role(input.person), 'host') or not posted_at and 'not_found'
  if refused then
    return nil, refused
  end

  if input.status == 'hidden' then
    redis.call('ZADD', keys.withheld, 1, id)
    if not articles.is_withheld(status) then
      withhold(id, posted_at, settings)
    end
  elseif articles.is_withheld(status) then
    redis.call('ZREM', keys.withheld, id)
    rankings.add(id, tonumber(posted_at), tonumber(votes), settings)
  end
  redis.call('HSET', keys.article(id), 'status', input.status)
  changes.add('articles', { id })
  return true
end)
