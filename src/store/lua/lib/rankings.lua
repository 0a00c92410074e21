-- The three rankings, which are also where an article's score and vote count are kept.
--
-- A member is "posted_at:id", zero-padded, so Redis breaks ties by age. `hot` (by score) and `new`
-- (by time) are read downwards, newer first. `top` holds minus the votes and is read upwards, older
-- first. `listed` is `new` read upwards: an order that says nothing of the votes.
--
-- A scope is a part of the board with rankings of its own: all three for a tag, `new` for an author and
-- for what a person has saved, and `top` for the replies to an article or a comment. A round has all three, and a
-- `listed` of its own, by the positions that its host has given.
local bulk = require('bulk')
local clock = require('clock')
local keys = require('keys')

local ALL = { 'hot', 'new', 'top' }
-- In the Top of an event's scopes, this puts what has been answered last. See ranking.rs too.
local UNANSWERED_LEAD = 2 ^ 32

local rankings = {}

function rankings.key(ranking, scope)
  return keys.ranking(scope and ranking .. ':' .. scope or ranking)
end

-- The scope of a round, if there is a `step`.
function rankings.scope_of(step)
  return step and 'step:' .. step
end

-- The key that is read for `ranking`.
function rankings.source(ranking, scope)
  local has_positions = scope and string.sub(scope, 1, 5) == 'step:'
  return rankings.key(ranking == 'listed' and not has_positions and 'new' or ranking, scope)
end

function rankings.member(posted_at, id)
  return string.format('%010d:%010d', posted_at, id)
end

function rankings.id(member)
  return tonumber(string.sub(member, 12))
end

-- Tags are stored with spaces between them.
function rankings.tags(stored)
  local tags = {}
  for tag in string.gmatch(stored or '', '[^ ]+') do
    tags[#tags + 1] = tag
  end
  return tags
end

-- Each vote buys a fixed time on the front page, so nothing decays and old scores need no upkeep.
function rankings.score(posted_at, votes, settings)
  return posted_at + math.floor(votes * 86400 / settings.votes_per_day)
end

function rankings.closes_at(posted_at, settings)
  return settings.closing == 'cue' and math.huge or posted_at + settings.voting_days * 86400
end

-- Up to `count` articles whose voting has closed, but which are not sealed yet.
function rankings.closed(settings, count)
  if settings.closing == 'cue' then
    return {}
  end
  local latest = clock.seconds - rankings.closes_at(0, settings)
  return redis.call('ZRANGE', keys.voting, '-inf', latest, 'BYSCORE', 'LIMIT', 0, count)
end

-- The votes of each of `members`.
function rankings.votes(members)
  local votes = bulk.read('ZMSCORE', keys.ranking('top'), members)
  for index = 1, #votes do
    votes[index] = votes[index] and 0 - votes[index]
  end
  return votes
end

-- The stored score of each of `members`.
function rankings.scores(members)
  local scores = bulk.read('ZMSCORE', keys.ranking('hot'), members)
  for index = 1, #scores do
    scores[index] = tonumber(scores[index])
  end
  return scores
end

-- Stores the votes, and the scores that follow, of those articles of `tallies` (see articles.lua) whose
-- places in it are listed in `changed`.
function rankings.write(tallies, changed, settings)
  local hot = {}
  local top = {}
  local members = {}
  for index, place in ipairs(changed) do
    local member = tallies.members[place]
    local votes = tallies.votes[place]
    hot[2 * index - 1] = rankings.score(tallies.times[place], votes, settings)
    hot[2 * index] = member
    top[2 * index - 1] = 0 - votes
    top[2 * index] = member
    members[index] = member
  end
  bulk.write('ZADD', keys.ranking('hot'), hot)
  bulk.write('ZADD', keys.ranking('top'), top)

  local function write_in(scope, index)
    redis.call('ZADD', rankings.key('hot', scope), hot[2 * index - 1], members[index])
    redis.call('ZADD', rankings.key('top', scope), top[2 * index - 1], members[index])
  end
  for index, tags in ipairs(bulk.read('HMGET', keys.tagged, members)) do
    if settings.closing == 'cue' then
      local step, status = unpack(redis.call('HMGET', keys.article(rankings.id(members[index])), 'step', 'status'))
      top[2 * index - 1] = top[2 * index - 1] - (status == 'answered' and 0 or UNANSWERED_LEAD)
      write_in(rankings.scope_of(step), index)
    end
    if tags then
      for _, tag in ipairs(rankings.tags(tags)) do
        write_in('tag:' .. tag, index)
      end
    end
  end
end

-- The listed articles of the round `step` that have not been answered: all, or those with so many `votes`.
function rankings.count_unanswered(step, votes)
  local score = -UNANSWERED_LEAD - (votes or 0)
  return redis.call('ZCOUNT', rankings.key('top', rankings.scope_of(step)), votes and score or '-inf', score)
end

-- Moves a listed article from the rankings of its old tags to those of `tags`.
function rankings.retag(member, tags)
  for _, tag in ipairs(rankings.tags(redis.call('HGET', keys.tagged, member))) do
    for _, ranking in ipairs(ALL) do
      redis.call('ZREM', rankings.key(ranking, 'tag:' .. tag), member)
    end
    if redis.call('ZINCRBY', keys.tags, -1, tag) == '0' then
      redis.call('ZREM', keys.tags, tag)
    end
    redis.call('HDEL', keys.tagged, member)
  end
  for _, tag in ipairs(rankings.tags(tags)) do
    for _, ranking in ipairs(ALL) do
      local value = redis.call('ZSCORE', keys.ranking(ranking), member)
      redis.call('ZADD', rankings.key(ranking, 'tag:' .. tag), value, member)
    end
    redis.call('ZINCRBY', keys.tags, 1, tag)
    redis.call('HSET', keys.tagged, member, tags)
  end
end

function rankings.add(id, posted_at, votes, settings)
  local member = rankings.member(posted_at, id)
  rankings.write({ members = { member }, times = { posted_at }, votes = { votes } }, { 1 }, settings)
  redis.call('ZADD', keys.ranking('new'), posted_at, member)
end

-- Returns the votes that it had.
function rankings.remove(id, posted_at)
  local member = rankings.member(posted_at, id)
  local votes = rankings.votes({ member })[1]
  rankings.retag(member)
  for _, ranking in ipairs(ALL) do
    redis.call('ZREM', keys.ranking(ranking), member)
  end
  local scope = rankings.scope_of(redis.call('HGET', keys.article(id), 'step'))
  for _, ranking in ipairs(scope and { 'listed', unpack(ALL) } or {}) do
    redis.call('ZREM', rankings.key(ranking, scope), member)
  end
  redis.call('SREM', keys.pins, member)
  return votes
end

return rankings
