-- The present state of all that has changed since a given change, as anybody may see it.
-- In: after (nil to start), leaders (as last returned), page_size.
-- Out: { frame, leaders (the ids on the first page of each ranking), stream (its key) }.
local articles = require('articles')
local call = require('call')
local clock = require('clock')
local keys = require('keys')
local packets = require('packets')
local rankings = require('rankings')
local streams = require('streams')

local function new_set()
  return { ids = {}, has = {} }
end

local function add(set, ids, except)
  for _, id in ipairs(ids) do
    if not set.has[id] and not (except and except.has[id]) then
      set.has[id], set.ids[#set.ids + 1] = true, id
    end
  end
  return set
end

local function counts(ids)
  local unsealed = articles.unsealed(ids)
  rankings.read(unsealed)
  for index, article in ipairs(unsealed) do
    unsealed[index] = { article.id, article.votes, article.score }
  end
  return unsealed
end

return call.plain(function(input)
  local entries, latest = streams.since(keys.changes, input.after)
  local changed = { posted = new_set(), votes = new_set(), packets = new_set() }
  for _, entry in ipairs(entries or {}) do
    local kind, ids = unpack(entry[2])
    add(changed[kind], cmsgpack.unpack(ids))
  end

  -- Viewers lack the rows of articles that have only now come up, and would otherwise all ask.
  local leaders, newcomers = {}, new_set()
  for index, ranking in ipairs({ 'hot', 'new', 'top' }) do
    leaders[index] = rankings.page(ranking, nil, input.page_size)
    if entries then
      add(newcomers, leaders[index], add(new_set(), input.leaders[index]))
    end
  end

  local frame = {
    from = entries and input.after or latest,
    to = latest,
    now_ms = clock.ms,
    counts = counts(changed.votes.ids),
    articles = articles.rows(newcomers.ids),
    packets = packets.summaries(changed.packets.ids),
  }
  return { frame = frame, leaders = leaders, stream = keys.changes }
end)
