-- Reads a page of a ranking: see rankings.lua.
local board = require('board')
local bulk = require('bulk')
local rankings = require('rankings')
local unranked = require('unranked')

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

local function goes_upwards(ranking)
  return ranking == 'top' or ranking == 'listed'
end

-- The members of a page as the sorted set has it. `page` is { ranking, scope, key, since, after { value, member } }.
local function stored(page, count)
  local upwards = goes_upwards(page.ranking)
  local start = 0
  if page.after then
    local rank, is_there = rank_of(page.key, page.after.value, page.after.member)
    if not upwards then
      start = redis.call('ZCARD', page.key) - rank
    elseif is_there then
      start = rank + 1
    else
      start = rank
    end
  end
  if page.since then
    count = math.min(count, redis.call('ZCOUNT', rankings.key('new', page.scope), page.since, '+inf'))
    return recent_top(page.key, start, count, page.since)
  end
  return redis.call(upwards and 'ZRANGE' or 'ZREVRANGE', page.key, start, start + count - 1)
end

-- The present value of each unranked article in the page's ranking, or false if it is not there.
local function unranked_values(page, latest)
  local in_scope = {}
  for place, id in ipairs(page.scope and latest.ids or {}) do
    in_scope[place] = rankings.member(latest.times[place], id)
  end
  in_scope = bulk.read('ZMSCORE', page.key, in_scope)
  local settings = board.settings()
  local values = {}
  for place, votes in ipairs(latest.votes) do
    if in_scope[place] == false or (page.since and latest.times[place] < page.since) then
      values[place] = false
    elseif page.ranking == 'top' then
      values[place] = rankings.top_value(votes, in_scope[place] or 0)
    else
      values[place] = rankings.score(latest.times[place], votes, settings)
    end
  end
  return values
end

-- Keeps the first `count` of the rows that it is offered, in order, as `members` and `values`.
local function new_shortlist(page, count)
  local upwards = goes_upwards(page.ranking)
  local members = {}
  local values = {}
  local shortlist = { members = members, values = values }

  local function precedes(value, member, other_value, other_member)
    if value == other_value then
      return member ~= other_member and (member < other_member) == upwards
    end
    return (value < other_value) == upwards
  end

  -- Whether a row with this value could still get in.
  function shortlist.is_open_to(value)
    local last = values[count]
    return not last or value == last or (value < last) == upwards
  end

  function shortlist.offer(member, value)
    if page.after and not precedes(page.after.value, page.after.member, value, member) then
      return
    end
    local place = #members + 1
    while place > 1 and precedes(value, member, values[place - 1], members[place - 1]) do
      place = place - 1
    end
    if place <= count then
      table.insert(members, place, member)
      table.insert(values, place, value)
      members[count + 1] = nil
      values[count + 1] = nil
    end
  end
  return shortlist
end

-- The first `count` rows that the sorted set is right about, or as many of them as could get onto the shortlist.
local function settled(page, count, latest, shortlist)
  local wanted = count
  while true do
    local rows = stored(page, wanted)
    local found = {}
    for _, member in ipairs(rows) do
      found[#found + 1] = #found < count and not latest.place_of[rankings.id_text(member)] and member or nil
    end
    if
      #found == count
      or #rows < wanted
      or not shortlist.is_open_to(redis.call('ZSCORE', page.key, rows[#rows]) + 0)
    then
      return found
    end
    wanted = wanted * 4
  end
end

-- The same as `stored`, as it will be when the rankings have caught up. With the value of each.
local function merged(page, count)
  local latest = unranked.all()
  local shortlist = new_shortlist(page, count)
  for place, value in ipairs(unranked_values(page, latest)) do
    if value and shortlist.is_open_to(value) then
      shortlist.offer(rankings.member(latest.times[place], latest.ids[place]), value)
    end
  end
  local members = settled(page, count, latest, shortlist)
  for index, value in ipairs(bulk.read('ZMSCORE', page.key, members)) do
    shortlist.offer(members[index], value + 0)
  end
  return shortlist.members, shortlist.values
end

local function page_of(ranking, after, scope, since)
  return {
    ranking = ranking,
    scope = scope,
    key = rankings.source(ranking, scope),
    since = ranking == 'top' and since or nil,
    after = after and {
      value = ranking == 'top' and 0 - after.value or after.value,
      member = rankings.member(after.posted_at, after.id),
    },
  }
end

local function ids_of(members)
  local ids = {}
  for index, member in ipairs(members) do
    ids[index] = rankings.id(member)
  end
  return ids
end

-- The members of the `count` best articles that come after the cursor, or from the start without one; and a function
-- that gives the cursor at one of those. Top can be of those posted `since` a time.
function ranking_pages.members(ranking, after, count, scope, since)
  local page = page_of(ranking, after, scope, since)
  local is_behind = (ranking == 'hot' or ranking == 'top') and count > 0 and unranked.count() > 0
  local members, values = (is_behind and merged or stored)(page, count)
  local function cursor_at(member)
    local value = redis.call('ZSCORE', page.key, member)
    for index, latest in ipairs(values or {}) do
      value = members[index] == member and latest or value
    end
    return { value = math.abs(value), posted_at = tonumber(string.sub(member, 1, 10)), id = rankings.id(member) }
  end
  return members, cursor_at
end

-- The ids of those members.
function ranking_pages.read(...)
  return ids_of((ranking_pages.members(...)))
end

-- The ids of a page of the replies in `scope`, whose votes are ranked at once.
function ranking_pages.replies(after, count, scope)
  return ids_of(stored(page_of('top', after, scope), count))
end

return ranking_pages
