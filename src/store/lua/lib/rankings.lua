-- The three rankings, which are also where an article's score and vote count are kept, but for the latest counts: see
-- unranked.lua.
--
-- A member is "posted_at:id", zero-padded, so Redis breaks ties by age. `hot` (by score) and `new`
-- (by time) are read downwards, newer first. `top` holds minus the votes and is read upwards, older
-- first. `listed` is `new` read upwards: an order that says nothing of the votes. See searching.rs too.
--
-- A scope is a part of the board with rankings of its own: all three for a tag, `new` for an author and
-- for what a person has saved, and `top` for the replies to an article or a comment. A round has all three, and a
-- `listed` of its own, by the positions that its host has given.
local board = require('board')
local bulk = require('bulk')
local clock = require('clock')
local keys = require('keys')
local unranked = require('unranked')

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

function rankings.id_text(member)
  return string.match(member, ':0*(%d+)') or ''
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

-- The votes that each of `members` is ranked by.
function rankings.ranked_votes(members)
  local votes = bulk.read('ZMSCORE', keys.ranking('top'), members)
  for index = 1, #votes do
    votes[index] = votes[index] and 0 - votes[index]
  end
  return votes
end

-- The tallies of those of `members` that the rankings are behind on.
local function unranked_among(members)
  local ids = {}
  for index, member in ipairs(unranked.count() > 0 and members or {}) do
    ids[index] = rankings.id_text(member)
  end
  return unranked.read(ids)
end

local function votes_with(latest, members)
  local votes = rankings.ranked_votes(members)
  for index, count in ipairs(latest.votes) do
    votes[index] = count or votes[index]
  end
  return votes
end

-- The votes of each of `members`.
function rankings.votes(members)
  return votes_with(unranked_among(members), members)
end

-- The same, and the score of each.
function rankings.standings(members)
  local scores = bulk.read('ZMSCORE', keys.ranking('hot'), members)
  local latest = unranked_among(members)
  for index = 1, #scores do
    local votes = latest.votes[index]
    scores[index] = votes and rankings.score(latest.times[index], votes, board.settings()) or tonumber(scores[index])
  end
  return votes_with(latest, members), scores
end

-- What Top has for so many `votes`, where it has had the value `before`.
function rankings.top_value(votes, before)
  return 0 - votes - (before + 0 <= -UNANSWERED_LEAD and UNANSWERED_LEAD or 0)
end

-- Stores the votes of `tallies` (see tallies.lua), and the scores that follow. Returns their members.
function rankings.write(tallies)
  local settings = board.settings()
  local hot = {}
  local top = {}
  local members = {}
  for place, votes in ipairs(tallies.votes) do
    if votes then
      local index = #members + 1
      members[index] = rankings.member(tallies.times[place], tallies.ids[place])
      hot[2 * index - 1] = string.format('%d', rankings.score(tallies.times[place], votes, settings))
      hot[2 * index] = members[index]
      top[2 * index - 1] = string.format('%d', 0 - votes)
      top[2 * index] = members[index]
    end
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
  return members
end

function rankings.catch_up()
  rankings.write(unranked.all())
  unranked.clear()
end

-- The listed articles of the round `step` that have not been answered: all, or those with so many `votes`.
function rankings.count_unanswered(step, votes)
  local key = rankings.key('top', rankings.scope_of(step))
  if not votes then
    return redis.call('ZCOUNT', key, '-inf', -UNANSWERED_LEAD)
  end
  local value = -UNANSWERED_LEAD - votes
  local count = redis.call('ZCOUNT', key, value, value)
  local latest = unranked.all()
  for place, id in ipairs(latest.ids) do
    local before = tonumber(redis.call('ZSCORE', key, rankings.member(latest.times[place], id)))
    local now = before and rankings.top_value(latest.votes[place], before)
    count = count + (now == value and 1 or 0) - (before == value and 1 or 0)
  end
  return count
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

function rankings.add(tallies)
  local new = {}
  for place, member in ipairs(rankings.write(tallies)) do
    new[2 * place - 1] = string.format('%d', tallies.times[place])
    new[2 * place] = member
  end
  bulk.write('ZADD', keys.ranking('new'), new)
end

-- Returns the votes that it had.
function rankings.remove(id, posted_at)
  local member = rankings.member(posted_at, id)
  local votes = rankings.votes({ member })[1]
  unranked.remove(id)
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
