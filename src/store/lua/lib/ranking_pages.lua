-- Reads a page of a ranking: see rankings.lua.
local rankings = require('rankings')

local ranking_pages = {}

-- The first rank from `low` whose member is not below `member`, among rows up to `high` that tie.
local function bisect(key, low, high, member)
  while low < high do
    local middle = math.floor((low + high) / 2)
    if redis.call('ZRANGE', key, middle, middle)[1] < member then
      low = middle + 1
    else
      high = middle
    end
  end
  return low
end

-- The rank, upwards, at which `member` would stand with `value`, and whether it does stand there.
local function rank_of(key, value, member)
  if tonumber(redis.call('ZSCORE', key, member)) == value then
    return redis.call('ZRANK', key, member), true
  end
  -- It has moved, and a million rows can share its old value.
  local low = redis.call('ZCOUNT', key, '-inf', string.format('(%d', value))
  return bisect(key, low, redis.call('ZCOUNT', key, '-inf', value), member), false
end

-- Rows of Top that tie are in order of age, so the recent ones end each tie. The work follows the
-- number of different counts, not of articles, and a vote has no ranking for each period to keep.
local function recent_top(key, start, count, since)
  local found = {}
  local earliest = rankings.member(since, 0)
  while #found < count do
    local value = redis.call('ZRANGE', key, start, start, 'WITHSCORES')[2]
    if not value then
      break
    end
    local stop = redis.call('ZCOUNT', key, '-inf', value)
    if redis.call('ZRANGE', key, stop - 1, stop - 1)[1] > earliest then
      start = bisect(key, start, stop, earliest)
      for _, member in ipairs(redis.call('ZRANGE', key, start, math.min(stop, start + count - #found) - 1)) do
        found[#found + 1] = member
      end
    end
    start = stop
  end
  return found
end

-- The ids of the `count` best articles that come after the cursor, or from the start without one, and
-- their members. Top can be of those posted `since` a time.
function ranking_pages.read(ranking, after, count, scope, since)
  local key = rankings.source(ranking, scope)
  local upwards = ranking == 'top' or ranking == 'listed'
  local start = 0
  if after then
    local value = ranking == 'top' and 0 - after.value or after.value
    local rank, is_there = rank_of(key, value, rankings.member(after.posted_at, after.id))
    if not upwards then
      start = redis.call('ZCARD', key) - rank
    elseif is_there then
      start = rank + 1
    else
      start = rank
    end
  end
  local members
  if since and ranking == 'top' then
    count = math.min(count, redis.call('ZCOUNT', rankings.key('new', scope), since, '+inf'))
    members = recent_top(key, start, count, since)
  else
    members = redis.call(upwards and 'ZRANGE' or 'ZREVRANGE', key, start, start + count - 1)
  end
  local ids = {}
  for index, member in ipairs(members) do
    ids[index] = rankings.id(member)
  end
  return ids, members
end

return ranking_pages
