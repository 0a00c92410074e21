-- Reads articles.
local board = require('board')
local bulk = require('bulk')
local changes = require('changes')
local clock = require('clock')
local keys = require('keys')
local rankings = require('rankings')

local articles = {}

-- Those of `ids` that are not sealed, as { id, posted_at }.
function articles.unsealed(ids)
  local times, found = bulk.read('ZMSCORE', keys.voting, ids), {}
  for _, id in ipairs(ids) do
    if times[id] then
      found[#found + 1] = { id = id, posted_at = tonumber(times[id]) }
    end
  end
  return found
end

-- Those of `ids` that exist, as `viewer` sees them in a list.
function articles.rows(ids, viewer)
  local rows = {}
  for _, id in ipairs(ids) do
    local title, link, author, posted_at, views, closed_at =
      unpack(redis.call('HMGET', keys.article(id), 'title', 'link', 'author', 'posted_at', 'views', 'closed_at'))
    if title then
      rows[#rows + 1] = {
        id = id,
        title = title,
        link = link or nil,
        author_id = tonumber(author),
        posted_at = tonumber(posted_at),
        views = tonumber(views) or 0,
        closes_at = tonumber(closed_at),
        voted = viewer ~= nil and redis.call('SISMEMBER', keys.voters(id), viewer) == 1,
      }
    end
  end
  rankings.read(rows)
  local names = bulk.read('HMGET', keys.names, bulk.distinct(rows, 'author_id'))
  local settings, as_of = board.settings(), changes.latest()
  for _, row in ipairs(rows) do
    row.author = names[row.author_id]
    row.on_front_page = row.score >= clock.seconds
    row.closes_at = row.closes_at or rankings.closes_at(row.posted_at, settings)
    row.as_of = as_of
    row.member = nil
  end
  return rows
end

return articles
