-- The present state of all that has changed since a given change.
-- In: board, last (the `position` that was last returned; nil to start), page_size.
-- Out: { frame (as anybody may see it), concerns (whose own streams have news), position, stream (its key) }.
local articles = require('articles')
local board = require('board')
local bulk = require('bulk')
local call = require('call')
local clock = require('clock')
local keys = require('keys')
local packets = require('packets')
local ranking_pages = require('ranking_pages')
local rankings = require('rankings')
local streams = require('streams')

local MOST_ROWS = 200
-- About 10 kB.
local MOST_REVEALED = 500
local RANKINGS = { 'hot', 'new', 'top', 'listed' }
-- A change of any other kind names nothing, or names people.
local KINDS_WITH_IDS = { 'articles', 'removed', 'votes', 'comments', 'comment_votes', 'packets' }

local function new_set()
  return { ids = {}, has = {} }
end

local function add(set, ids, except)
  for _, named in ipairs(ids) do
    local id = tonumber(named)
    if not set.has[id] and not (except and except.has[id]) then
      set.has[id] = true
      set.ids[#set.ids + 1] = id
    end
  end
  return set
end

local function counts(ids)
  local tallies = articles.tallies(ids)
  local found = {}
  local scores = rankings.scores(tallies.members)
  for place, id in ipairs(ids) do
    if tallies.votes[place] then
      found[#found + 1] = { id, tallies.votes[place], scores[place] }
    end
  end
  return found
end

-- To those who may not open it, an article is simply hidden.
local function removed(ids)
  local found = {}
  for _, id in ipairs(ids) do
    if not articles.is_public(id) then
      found[#found + 1] = { id, articles.is_readable(id) and 'deleted' or 'hidden' }
    end
  end
  return found
end

-- Those of `ids` that are on an article which anybody may open.
local function public_comments(ids)
  local found = {}
  for _, id in ipairs(ids) do
    local comment = bulk.record(keys.comment(id), { 'article', 'votes' }, { 'status' })
    if articles.is_readable(comment.article) then
      comment.id = id
      found[#found + 1] = comment
    end
  end
  return found
end

-- Only those who are reading an article want its comments, so they are named and not sent.
local function add_comments(frame, changed)
  frame.comments = {}
  frame.removed_comments = {}
  frame.comment_counts = {}
  for _, comment in ipairs(public_comments(changed.comments.ids)) do
    table.insert(frame.comments, { comment.article, comment.id })
    if comment.status ~= 'listed' then
      table.insert(frame.removed_comments, { comment.id, comment.status })
    end
  end
  for _, comment in ipairs(public_comments(changed.comment_votes.ids)) do
    table.insert(frame.comment_counts, { comment.id, comment.votes })
  end
end

-- What has changed since `after`: a set of ids for each of KINDS_WITH_IDS, `people`, and `any` for each kind that
-- has come up. Nil if that is unknown, or too much to send.
local function changed_since(after)
  local entries, latest = streams.since(keys.changes, after)
  local changed = { people = {}, any = {} }
  for _, kind in ipairs(KINDS_WITH_IDS) do
    changed[kind] = new_set()
  end
  for _, entry in ipairs(entries or {}) do
    local kind, ids = unpack(entry[2])
    changed.any[kind] = true
    if kind == 'people' then
      table.insert(changed.people, (cmsgpack.unpack(ids)))
    elseif changed[kind] then
      add(changed[kind], cmsgpack.unpack(ids))
    end
  end
  local rows = #changed.articles.ids + #changed.packets.ids + #changed.comments.ids
  if not entries or rows > MOST_ROWS then
    return nil, latest
  end
  return changed, latest
end

-- When counts are revealed, every row needs its own. A large board sends those that a first page had or now has.
local function revealed_counts(last, position)
  local on_show = new_set()
  local newest = tonumber(redis.call('HGET', keys.root, 'articles'))
  for id = 1, newest <= MOST_REVEALED and newest or 0 do
    add(on_show, { id })
  end
  for index in ipairs(RANKINGS) do
    add(on_show, last.leaders[index])
    add(on_show, position.leaders[index])
  end
  local found = {}
  for index, row in ipairs(articles.rows(on_show.ids)) do
    found[index] = { row.id, row.votes, row.score }
  end
  return found
end

-- The articles that have only now reached a first page.
local function risers(last, position)
  local found = new_set()
  for index in ipairs(RANKINGS) do
    add(found, position.leaders[index], add(new_set(), last.leaders[index]))
  end
  return found.ids
end

local function add_news(frame, changed, last, position)
  frame.from = last.change
  frame.articles = articles.rows(changed.articles.ids)
  frame.removed = removed(changed.removed.ids)
  frame.packets = packets.summaries(changed.packets.ids)
  frame.points_issued = changed.any.points
  frame.prize_drawn = changed.any.prizes
  add_comments(frame, changed)
  if last.hidden and not position.hidden then
    frame.counts = revealed_counts(last, position)
  elseif not position.hidden then
    frame.counts = counts(changed.votes.ids)
  end
  if frame.revision ~= last.revision then
    board.run_timers()
    frame.stage = board.stage()
    frame.settings = board.settings()
    frame.is_qa = redis.call('HGET', keys.root, 'is_qa') == '1'
  end
end

-- Each batch of an event's ballots since `after`, as lists of { person, the article's id: negative for a withdrawal }.
local function ballots_since(after)
  local batches = {}
  for index, entry in ipairs(streams.since(keys.ballots, after) or {}) do
    batches[index] = cmsgpack.unpack(entry[2][2])
  end
  return batches
end

return call.plain(function(input)
  local last = input.last
  local changed, latest = changed_since(last and last.change)
  local frame = bulk.record(keys.root, { 'revision', 'access' })
  frame.board = input.board
  frame.from = latest
  frame.to = latest
  frame.now_ms = clock.ms
  local position = {
    change = latest,
    revision = frame.revision,
    hidden = board.stage().hidden,
    ballot = streams.latest(keys.ballots),
    leaders = {},
  }
  for index, ranking in ipairs(RANKINGS) do
    position.leaders[index] = ranking_pages.read(articles.order(ranking), nil, input.page_size)
  end

  local concerns = { people = {}, ballots = {}, risers = {}, moderators = false }
  if changed then
    concerns.risers = risers(last, position)
    -- Viewers lack their rows, and would otherwise all ask.
    add(changed.articles, concerns.risers)
    add_news(frame, changed, last, position)
    concerns.people = changed.people
    concerns.ballots = ballots_since(last.ballot)
    concerns.moderators = changed.any.reports or changed.any.articles or false
  end
  return { frame = frame, concerns = concerns, position = position, stream = keys.changes }
end)
