-- Reads articles.
local board = require('board')
local bulk = require('bulk')
local changes = require('changes')
local clock = require('clock')
local keys = require('keys')
local programme = require('programme')
local rankings = require('rankings')

local articles = {}

-- stylua: ignore
local FIELDS = {
  'title', 'link', 'author', 'posted_at', 'views', 'closed_at', 'tips', 'packet', 'status', 'byline', 'picture',
  'tags', 'comments', 'edited_at', 'locked', 'revised', 'step', 'position', 'anonymous', 'prepared',
}

local function row(id, settings, as_of)
  local stored = redis.call('HMGET', keys.article(id), unpack(FIELDS))
  local title, link, author, posted_at, views, closed_at, tips, packet, status, byline, picture = unpack(stored)
  local tags, comments, edited_at, locked, revised, step, position, anonymous, prepared = unpack(stored, 12)
  if not title then
    return nil
  end
  local closes_at = tonumber(closed_at)
  if not closes_at and settings.closing == 'days' then
    closes_at = rankings.closes_at(posted_at, settings)
  end
  return {
    id = id,
    title = title,
    link = link or nil,
    author_id = anonymous and '0' or author,
    anonymous = anonymous and true,
    prepared = prepared and true,
    step = tonumber(step),
    position = tonumber(position),
    posted_at = tonumber(posted_at),
    views = tonumber(views) or 0,
    closes_at = closes_at,
    tips = tonumber(tips) or 0,
    packet = tonumber(packet),
    status = status or 'listed',
    byline = byline or nil,
    picture = picture or nil,
    tags = rankings.tags(tags),
    comments = tonumber(comments) or 0,
    edited_at = tonumber(edited_at),
    locked = locked and true,
    revised = tonumber(revised),
    voted = false,
    as_of = as_of,
  }
end

function articles.is_withheld(status)
  return status == 'pending' or status == 'hidden' or status == 'deleted'
end

-- Whether anybody may see it.
function articles.is_public(id)
  local title, status, step = unpack(redis.call('HMGET', keys.article(id), 'title', 'status', 'step'))
  return title and not articles.is_withheld(status) and not programme.is_backstage(step)
end

function articles.round_of(id)
  return programme.round(redis.call('HGET', keys.article(id), 'step'))
end

-- Whether `viewer` may open its page. What is left of a deleted one still holds its comments,
-- unless it is `shut`: it was withheld when it was deleted, or a moderator has removed it since.
function articles.is_readable(id, viewer)
  local stored = redis.call('HMGET', keys.article(id), 'author', 'status', 'shut', 'step')
  local author, status, is_shut, step = unpack(stored)
  if not author then
    return false
  elseif programme.is_backstage(step) then
    return board.hosts(board.role(viewer))
  elseif not articles.is_withheld(status) or (status == 'deleted' and not is_shut) then
    return true
  end
  return author == viewer or board.moderates(board.role(viewer))
end

-- The word to refuse with, for an article that is out of somebody's reach. That one waits for approval is secret.
function articles.absence(id)
  local status, step = unpack(redis.call('HMGET', keys.article(id), 'status', 'step'))
  if programme.is_backstage(step) and status ~= 'deleted' then
    return 'not_found'
  elseif status == 'deleted' then
    return 'deleted'
  end
  return status == 'hidden' and 'removed' or 'not_found'
end

-- For a read that many share: { refusal (unless anybody may open the article), privy (the `viewers` who still may) }.
function articles.readership(id, viewers)
  local readership = { privy = {} }
  if not articles.is_readable(id) then
    readership.refusal = articles.absence(id)
    for _, viewer in ipairs(viewers) do
      if articles.is_readable(id, viewer) then
        table.insert(readership.privy, viewer)
      end
    end
  end
  return readership
end

-- Those of `ids` that exist, as a signed-out reader sees them in a list. Every count and author that leaves
-- the store with an article goes through here, so this is where hidden counts and anonymous askers stay behind.
function articles.rows(ids, with_withheld, with_backstage)
  local settings = board.settings()
  local as_of = changes.latest()
  local rows = {}
  local members = {}
  local counted = {}
  local whole = programme.round()
  for _, id in ipairs(ids) do
    local found = row(id, settings, as_of)
    local round = found and found.step and programme.round(found.step) or whole
    if found and (with_withheld or not articles.is_withheld(found.status)) and (with_backstage or round.is_public) then
      rows[#rows + 1] = found
      members[#rows] = rankings.member(found.posted_at, id)
      counted[#rows] = round.hidden and '' or members[#rows]
    end
  end
  local names = bulk.read('HMGET', keys.names, bulk.column(rows, 'author_id'))
  local votes, scores = rankings.standings(counted)
  local pinned = bulk.read('SMISMEMBER', keys.pins, members)
  for index, found in ipairs(rows) do
    found.pinned = pinned[index] == 1
    found.author = names[index] or ''
    found.votes = votes[index] or nil
    found.score = scores[index]
    found.on_front_page = found.pinned or not found.score or found.score >= clock.seconds
  end
  return rows
end

-- Gives the rows that wait for approval their `content`, since that is approved with them.
function articles.with_waiting_content(rows)
  for _, found in ipairs(rows) do
    if found.status == 'pending' then
      found.content = redis.call('HGET', keys.article(found.id), 'content') or nil
    end
  end
  return rows
end

-- The order that a list of `round` is given in, if `wanted` or by default.
function articles.order(round, wanted)
  if round.hidden then
    return 'listed'
  end
  return wanted or round.ranking
end

return articles
