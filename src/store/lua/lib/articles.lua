-- Reads articles.
local board = require('board')
local bulk = require('bulk')
local changes = require('changes')
local clock = require('clock')
local keys = require('keys')
local rankings = require('rankings')

local articles = {}

-- The unsealed among `ids`, as columns in the order of `ids`: `times` (of posting; false for any
-- other article), `members` (of the rankings) and `votes`. Columns spare a batch a table for each.
function articles.sheet(ids)
  local times, members = bulk.read('ZMSCORE', keys.voting, ids), {}
  for place = 1, #ids do
    times[place] = times[place] and times[place] + 0
    members[place] = times[place] and rankings.member(times[place], ids[place]) or ''
  end
  return { times = times, members = members, votes = rankings.votes(members) }
end

local FIELDS = { 'title', 'link', 'author', 'posted_at', 'views', 'closed_at', 'tips', 'packet' }

-- Those of `ids` that exist, as a signed-out reader sees them in a list.
function articles.rows(ids)
  local settings, as_of = board.settings(), changes.latest()
  local rows, members = {}, {}
  for _, id in ipairs(ids) do
    local title, link, author, posted_at, views, closed_at, tips, packet =
      unpack(redis.call('HMGET', keys.article(id), unpack(FIELDS)))
    if title then
      members[#members + 1] = rankings.member(posted_at, id)
      rows[#members] = {
        id = id,
        title = title,
        link = link or nil,
        author_id = author,
        posted_at = tonumber(posted_at),
        views = tonumber(views) or 0,
        closes_at = tonumber(closed_at) or rankings.closes_at(posted_at, settings),
        tips = tonumber(tips) or 0,
        packet = tonumber(packet),
        voted = false,
        as_of = as_of,
      }
    end
  end
  local names = bulk.read('HMGET', keys.names, bulk.column(rows, 'author_id'))
  local votes, scores = rankings.votes(members), rankings.scores(members)
  for index, row in ipairs(rows) do
    row.author, row.votes, row.score = names[index], votes[index], scores[index]
    row.on_front_page = row.score >= clock.seconds
  end
  return rows
end

return articles
