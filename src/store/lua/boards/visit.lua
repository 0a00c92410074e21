-- In: the viewer, if any. Out: the board as they see it.
local board = require('board')
local bulk = require('bulk')
local call = require('call')
local changes = require('changes')
local clock = require('clock')
local keys = require('keys')
local ledger = require('ledger')

return call.plain(function(viewer)
  local visit = bulk.record(keys.root, { 'votes_per_day', 'voting_days' }, { 'slug', 'name' })
  visit.role = board.role(viewer)
  visit.balance = viewer and ledger.wallet(viewer).balance or 0
  visit.now_ms, visit.as_of = clock.ms, changes.latest()
  return visit
end)
