-- One page of a ranking, read once for many readers.
-- In: ranking, scope or step, within (seconds, for Top), with_withheld, with_backstage, after (a cursor), count,
-- viewers (those readers who are signed in).
-- Out: the ranking used; the rows; if more follow, the cursor of the last that was looked at; and
-- what differs for the viewers: see readers.lua.
local articles = require('articles')
local call = require('call')
local clock = require('clock')
local keys = require('keys')
local programme = require('programme')
local ranking_pages = require('ranking_pages')
local rankings = require('rankings')
local readers = require('readers')

-- Pinned articles lead the first page of Hot, and are left out of their own places.
local function page(ranking, input)
  local pins = ranking == 'hot' and redis.call('SMEMBERS', keys.pins) or {}
  local since = input.within and clock.seconds - input.within
  local members, cursor_at = ranking_pages.members(ranking, input.after, input.count + 1 + #pins, input.scope, since)
  local found = {}
  local is_pinned = {}
  table.sort(pins, function(one, other)
    local _, scores = rankings.standings({ one, other })
    if scores[1] == scores[2] then
      return one > other
    end
    return scores[1] > scores[2]
  end)
  for _, member in ipairs(pins) do
    is_pinned[member] = true
    if not input.after and redis.call('ZSCORE', rankings.key('hot', input.scope), member) then
      found[#found + 1] = member
    end
  end
  for _, member in ipairs(members) do
    if not is_pinned[member] then
      found[#found + 1] = member
    end
  end
  return found, cursor_at
end

return call.plain(function(input)
  input.scope = input.scope or rankings.scope_of(input.step)
  local ranking = articles.order(programme.round(input.step), input.ranking)
  local ids = {}
  local members, cursor_at = page(ranking, input)
  for index = 1, math.min(#members, input.count) do
    ids[index] = rankings.id(members[index])
  end
  -- A person's list has gaps where articles were removed, so its last row may not be its last place.
  local last = #members > #ids and cursor_at(members[#ids]) or nil
  local rows = articles.rows(ids, input.with_withheld, input.with_backstage)
  return { sort = ranking, rows = rows, last = last, own = readers.of_rows(rows, input.viewers) }
end)
