-- The board, read once for many readers.
-- In: viewers (those readers who are signed in).
-- Out: the board as a signed-out reader sees it, and each viewer's [role, balance, votes spent, unread, waiting].
local board = require('board')
local bulk = require('bulk')
local call = require('call')
local changes = require('changes')
local clock = require('clock')
local keys = require('keys')
local ledger = require('ledger')
local packets = require('packets')

-- Any page may be open when a rain falls, so each is told of the next few, and of one just begun.
local RAINS_AHEAD = 5
local RAIN_AGO_MS = 60 * 1000

return call.plain(function(viewers)
  local visit = bulk.record(
    keys.root,
    { 'id', 'revision', 'access' },
    { 'slug', 'uid', 'code', 'founder', 'is_qa', 'clearing' }
  )
  visit.is_qa = visit.is_qa == '1'
  visit.is_being_cleared = visit.clearing ~= nil
  board.run_timers()
  visit.settings = board.settings()
  visit.stage = board.stage()
  -- Where a reveal has got to is a count of votes.
  visit.stage.revealed = nil
  visit.has_prizes = redis.call('EXISTS', keys.prizes) == 1
  visit.balance = 0
  visit.now_ms = clock.ms
  visit.as_of = changes.latest()
  local rains = redis.call('ZRANGE', keys.rains, clock.ms - RAIN_AGO_MS, '+inf', 'BYSCORE', 'LIMIT', 0, RAINS_AHEAD)
  visit.rains = packets.summaries(rains)
  local roles = bulk.read('HMGET', keys.roles, viewers)
  local spent = bulk.read('HMGET', keys.spent, visit.settings.closing == 'cue' and viewers or {})
  local unread = bulk.read('HMGET', keys.unread, viewers)
  ledger.load(viewers)
  local of_each_viewer = {}
  for index, role in ipairs(roles) do
    local balance = ledger.wallet(viewers[index]).balance
    local waiting = 0
    if board.moderates(role) then
      waiting = redis.call('ZCARD', keys.reports) + redis.call('ZCOUNT', keys.withheld, 0, 0)
    end
    of_each_viewer[index] =
      { role or 'stranger', balance, tonumber(spent[index]) or 0, tonumber(unread[index]) or 0, waiting }
  end
  return { visit, of_each_viewer }
end)
