-- The three rankings, which are also where an article's score and vote count are kept.
--
-- A member is "posted_at:id", zero-padded, so Redis breaks ties by age. `hot` (by score) and `new`
-- (by time) are read downwards, newer first. `top` holds minus the votes and is read upwards, older
-- first. `listed` is `new` read upwards: an order that says nothing of the votes.
local bulk = require('bulk')
local keys = require('keys')

local rankings = {}

function rankings.member(posted_at, id)
  return string.format('%010d:%010d', posted_at, id)
end

function rankings.id(member)
  return tonumber(string.sub(member, 12))
end

-- Each vote buys a fixed time on the front page, so nothing decays and old scores need no upkeep.
function rankings.score(posted_at, votes, settings)
  return posted_at + math.floor(votes * 86400 / settings.votes_per_day)
end

function rankings.closes_at(posted_at, settings)
  return settings.closing == 'cue' and math.huge or posted_at + settings.voting_days * 86400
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

-- Stores the votes, and the scores that follow, of those articles of a sheet (see articles.lua) whose
-- places in it are listed in `changed`.
function rankings.write(sheet, changed, settings)
  local hot, top = {}, {}
  for index, place in ipairs(changed) do
    local member, votes = sheet.members[place], sheet.votes[place]
    hot[2 * index - 1], hot[2 * index] = rankings.score(sheet.times[place], votes, settings), member
    top[2 * index - 1], top[2 * index] = 0 - votes, member
  end
  bulk.write('ZADD', keys.ranking('hot'), hot)
  bulk.write('ZADD', keys.ranking('top'), top)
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
  for _, ranking in ipairs({ 'hot', 'new', 'top' }) do
    redis.call('ZREM', keys.ranking(ranking), member)
  end
  return votes
end

-- The rank, upwards, at which `member` would stand with `value`, and whether it does stand there.
local function rank_of(key, value, member)
  if tonumber(redis.call('ZSCORE', key, member)) == value then
    return redis.call('ZRANK', key, member), true
  end
  -- It has moved. A million rows can share its old value, so bisect them.
  local low = redis.call('ZCOUNT', key, '-inf', string.format('(%d', value))
  local high = redis.call('ZCOUNT', key, '-inf', value)
  while low < high do
    local middle = math.floor((low + high) / 2)
    if redis.call('ZRANGE', key, middle, middle)[1] < member then
      low = middle + 1
    else
      high = middle
    end
  end
  return low, false
end

-- The ids of the `count` best articles that come after the cursor, or from the start without one.
function rankings.page(ranking, after, count)
  local key = keys.ranking(ranking == 'listed' and 'new' or ranking)
  local upwards, start = ranking == 'top' or ranking == 'listed', 0
  if after then
    local value = ranking == 'top' and 0 - after.value or after.value
    local rank, is_there = rank_of(key, value, rankings.member(after.posted_at, after.id))
    start = upwards and rank + (is_there and 1 or 0) or redis.call('ZCARD', key) - rank
  end
  local ids = redis.call(upwards and 'ZRANGE' or 'ZREVRANGE', key, start, start + count - 1)
  for index, member in ipairs(ids) do
    ids[index] = rankings.id(member)
  end
  return ids
end

return rankings
