-- The board, read once for many readers.
-- In: viewers (those readers who are signed in).
-- Out: the board as a signed-out reader sees it, and how each viewer stands: see Standing in boards/mod.rs.
local board = require('board')
local bulk = require('bulk')
local call = require('call')
local changes = require('changes')
local clock = require('clock')
local keys = require('keys')
local ledger = require('ledger')
local packets = require('packets')
local programme = require('programme')
local rankings = require('rankings')

-- Any page may be open when a rain falls, so each is told of the next few, and of one just begun.
local RAINS_AHEAD = 5
local RAIN_AGO_MS = 60 * 1000

-- Adds to each viewer's `rounds` those in which they have votes or are a judge.
local function add_rounds(viewers, standings)
  for _, step in ipairs(programme.steps()) do
    local spent = bulk.read('HMGET', keys.spent(step.id), step.is_public and step.voting ~= 'waiting' and viewers or {})
    local judges = bulk.read('SMISMEMBER', keys.judges(step.id), step.kind == 'contest' and viewers or {})
    for index, standing in ipairs(standings) do
      if step.is_public and (spent[index] or judges[index] == 1) then
        table.insert(
          standing.rounds,
          { step = step.id, spent = tonumber(spent[index]) or 0, judges = judges[index] == 1 }
        )
      end
    end
  end
end

local function count_waiting(pending)
  return pending + redis.call('ZCARD', keys.reports) + redis.call('ZCARD', keys.waiting_edits)
end

local function standings_of(viewers)
  local unread = bulk.read('HMGET', keys.unread, viewers)
  local pending = #viewers > 0 and redis.call('ZCOUNT', keys.withheld, 0, 0) or 0
  ledger.load(viewers)
  local standings = {}
  for index, role in ipairs(board.acting_roles(viewers)) do
    local viewer = viewers[index]
    standings[index] = {
      role = role or 'stranger',
      balance = ledger.wallet(viewer).balance,
      unread = tonumber(unread[index]) or 0,
      waiting = board.moderates(role) and count_waiting(pending) or 0,
      pending = pending > 0 and redis.call('ZCARD', rankings.key('new', 'waiting:' .. viewer)) or 0,
      rounds = {},
    }
  end
  add_rounds(viewers, standings)
  return standings
end

return call.plain(function(viewers)
  local texts = { 'slug', 'uid', 'code', 'screen_key', 'founder', 'clearing' }
  local visit = bulk.record(keys.root, { 'id', 'revision', 'access', 'packets' }, texts)
  visit.is_being_cleared = visit.clearing ~= nil
  for name, part in pairs(programme.outline()) do
    visit[name] = part
  end
  visit.has_prizes = redis.call('EXISTS', keys.prizes) == 1
  visit.has_packets = visit.packets > 0
  visit.balance = 0
  visit.now_ms = clock.ms
  visit.as_of = changes.latest()
  local rains = redis.call('ZRANGE', keys.rains, clock.ms - RAIN_AGO_MS, '+inf', 'BYSCORE', 'LIMIT', 0, RAINS_AHEAD)
  visit.rains = packets.summaries(rains)
  return { visit, standings_of(viewers) }
end)
