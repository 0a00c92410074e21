-- Adds articles from elsewhere, with their own times and votes. Votes that have no voters here are `carried`.
-- In: rows { fingerprint, draft, author { id, name }, source_id, posted_at (or now), votes }.
-- Out: the id of each, or 0 if it has been imported before. Refuses: no_round. Changes: articles.
local article_writes = require('article_writes')
local board = require('board')
local bulk = require('bulk')
local call = require('call')
local changes = require('changes')
local clock = require('clock')
local keys = require('keys')
local programme = require('programme')
local rankings = require('rankings')

local function insert(row, posted_at, is_open, round)
  local closing = is_open and 'carried' or 'closed_at'
  local value = string.format('%d', is_open and row.votes or rankings.closes_at(posted_at, board.settings()))
  return article_writes.insert(row.draft, row.author.id, posted_at, round, 'imported', '1', closing, value)
end

-- Gives each row its `id`. What can be is written once for all.
local function add(rows, round)
  local added = { ids = {}, times = {}, votes = bulk.column(rows, 'votes') }
  local voting = {}
  local is_named = {}
  for place, row in ipairs(rows) do
    local posted_at = row.posted_at or clock.seconds
    local is_open = clock.seconds < rankings.closes_at(posted_at, board.settings())
    row.id = insert(row, posted_at, is_open, round)
    added.ids[place] = row.id
    added.times[place] = posted_at
    if is_open then
      voting[#voting + 1] = string.format('%d', posted_at)
      voting[#voting + 1] = string.format('%d', row.id)
    end
    is_named[row.author.id] = is_named[row.author.id]
      or redis.call('HSETNX', keys.names, row.author.id, row.author.name)
    row.is_open = is_open
  end
  bulk.write('ZADD', keys.voting, voting)
  rankings.add(added)
  for _, row in ipairs(rows) do
    if row.is_open then
      article_writes.hold_link(row.id, row.draft.link_identity)
    end
    if row.draft.tags or round.id then
      article_writes.refile(row.id)
    end
  end
  changes.add('articles', added.ids)
end

-- It is from the board's own export, however it has been edited or removed since.
local function was_posted_here(row)
  if not row.source_id then
    return false
  end
  local posted_at, is_imported = unpack(redis.call('HMGET', keys.article(row.source_id), 'posted_at', 'imported'))
  return posted_at and not is_imported and tonumber(posted_at) == row.posted_at
end

return call.once(function(rows)
  local round = programme.round_meant()
  if not round then
    return nil, 'no_round'
  end
  local new = {}
  for _, row in ipairs(rows) do
    row.id = 0
    if not was_posted_here(row) and redis.call('SADD', keys.fingerprints, row.fingerprint) == 1 then
      new[#new + 1] = row
    end
  end
  add(new, round)
  return bulk.column(rows, 'id')
end)
