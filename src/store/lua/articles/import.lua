-- Adds articles from elsewhere, with their own times and votes. Votes that have no voters here are `carried`.
-- In: rows { fingerprint, draft, author { id, name }, source_id, posted_at (or now), votes }.
-- Out: the id of each, or 0 if it has been imported before. Refuses: no_round. Changes: articles.
local article_writes = require('article_writes')
local board = require('board')
local call = require('call')
local changes = require('changes')
local clock = require('clock')
local keys = require('keys')
local programme = require('programme')
local rankings = require('rankings')

local function add(row, settings, round)
  local posted_at = row.posted_at or clock.seconds
  local author = row.author.id
  local id = article_writes.insert(row.draft, author, posted_at, round)
  local closes_at = rankings.closes_at(posted_at, settings)
  redis.call('HSET', keys.article(id), 'imported', 1)
  redis.call('HSETNX', keys.names, author, row.author.name)
  if closes_at <= clock.seconds then
    redis.call('HSET', keys.article(id), 'closed_at', closes_at)
  else
    redis.call('HSET', keys.article(id), 'carried', row.votes)
    article_writes.hold_link(id, row.draft.link_identity)
    redis.call('ZADD', keys.voting, posted_at, id)
  end
  article_writes.rank(id, posted_at, row.votes)
  return id
end

-- It is from the board's own export, however it has been edited or removed since.
local function was_posted_here(row)
  local posted_at, is_imported = unpack(redis.call('HMGET', keys.article(row.source_id or 0), 'posted_at', 'imported'))
  return posted_at and not is_imported and tonumber(posted_at) == row.posted_at
end

return call.once(function(rows)
  local round = programme.round_meant()
  if not round then
    return nil, 'no_round'
  end
  local ids = {}
  local added = {}
  for index, row in ipairs(rows) do
    ids[index] = 0
    if not was_posted_here(row) and redis.call('SADD', keys.fingerprints, row.fingerprint) == 1 then
      ids[index] = add(row, board.settings(), round)
      table.insert(added, ids[index])
    end
  end
  changes.add('articles', added)
  return ids
end)
