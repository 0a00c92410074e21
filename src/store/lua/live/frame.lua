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
local programme = require('programme')
local ranking_pages = require('ranking_pages')
local rankings = require('rankings')
local streams = require('streams')
local tallies = require('tallies')

local MOST_ROWS = 200
-- About 10 kB.
local MOST_REVEALED = 500
local RANKINGS = { 'hot', 'new', 'top', 'listed' }
-- A change of any other kind names nothing, or names people or votes.
local KINDS_WITH_IDS = { 'articles', 'removed', 'comments', 'comment_votes', 'packets' }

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

local function counts(voted)
  local ids = {}
  for id in pairs(voted) do
    ids[#ids + 1] = id
  end
  local latest = tallies.read(ids)
  local settings = board.settings()
  local found = {}
  local whole = not board.is_event() and programme.round()
  for place, votes in ipairs(latest.votes) do
    local round = votes and (whole or articles.round_of(ids[place]))
    if round and round.is_public and not round.hidden then
      found[#found + 1] = { ids[place] + 0, votes, rankings.score(latest.times[place], votes, settings) }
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

-- What has changed since `after`: a set of ids for each of KINDS_WITH_IDS, `people`, `voted`, and `any` for each
-- kind that has come up. Nil if that is unknown, or too much to send.
local function changed_since(after)
  local entries, latest = streams.since(keys.changes, after)
  local changed = { people = {}, voted = {}, any = {} }
  for _, kind in ipairs(KINDS_WITH_IDS) do
    changed[kind] = new_set()
  end
  for _, entry in ipairs(entries or {}) do
    local kind, ids = unpack(entry[2])
    changed.any[kind] = true
    if kind == 'people' then
      table.insert(changed.people, (cmsgpack.unpack(ids)))
    elseif kind == 'votes' then
      -- There can be thousands, so they stay the text that Redis takes them as.
      for _, id in ipairs((cmsgpack.unpack(ids))) do
        changed.voted[id] = true
      end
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

-- For the board, or for each of an event's rounds: { step (0 for none), hidden, leaders (the ids on the first page
-- of each ranking) }. A round that fits on a page needs none, since frames have had all of its rows.
local function lists_now(page_size)
  local lists = {}
  for _, round in ipairs(board.is_event() and programme.steps() or { programme.round() }) do
    if round.is_public then
      local scope = rankings.scope_of(round.id)
      local list = { step = round.id or 0, hidden = round.hidden, leaders = {} }
      local is_long = not scope or redis.call('ZCARD', rankings.key('new', scope)) >= page_size
      for index, ranking in ipairs(RANKINGS) do
        list.leaders[index] = is_long and ranking_pages.read(articles.order(round, ranking), nil, page_size, scope)
          or {}
      end
      lists[#lists + 1] = list
    end
  end
  return lists
end

-- Each list that the last frame had too, as { then, now }.
local function paired(last, position)
  local found = {}
  for _, now in ipairs(position.lists) do
    for _, before in ipairs(last.lists) do
      if before.step == now.step then
        found[#found + 1] = { before, now }
      end
    end
  end
  return found
end

-- When counts are revealed, every row needs its own. A long list sends those that a first page had or now has.
local function add_revealed(counts_so_far, before, now)
  local scope = rankings.scope_of(now.step > 0 and now.step or nil)
  local on_show = new_set()
  if redis.call('ZCARD', rankings.key('new', scope)) <= MOST_REVEALED then
    add(on_show, ranking_pages.read('listed', nil, MOST_REVEALED, scope))
  end
  for index in ipairs(RANKINGS) do
    add(on_show, before.leaders[index])
    add(on_show, now.leaders[index])
  end
  for _, row in ipairs(articles.rows(on_show.ids)) do
    table.insert(counts_so_far, { row.id, row.votes, row.score })
  end
end

-- The articles that have only now reached a first page.
local function risers(last, position)
  local found = new_set()
  for _, pair in ipairs(paired(last, position)) do
    for index in ipairs(RANKINGS) do
      add(found, pair[2].leaders[index], add(new_set(), pair[1].leaders[index]))
    end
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
  frame.scored = changed.any.scores
  frame.counts = counts(changed.voted)
  for _, pair in ipairs(paired(last, position)) do
    if pair[1].hidden and not pair[2].hidden then
      add_revealed(frame.counts, pair[1], pair[2])
    end
  end
  if frame.revision ~= last.revision then
    for name, part in pairs(programme.outline()) do
      frame[name] = part
    end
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
    ballot = streams.latest(keys.ballots),
    lists = lists_now(input.page_size),
  }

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
