-- The only code that moves points. Load the wallets, check, `move`, and `save`.
--
-- An entry has `kind`, `at`, `amount`, a `subject` (perhaps empty), and a `from`, a `to` or both. Each side
-- reads "person balance previous": the balance afterwards, and that person's entry before this one.
-- A statement follows that chain back from the wallet, so it needs no index of its own.
local activity = require('activity')
local board = require('board')
local bulk = require('bulk')
local changes = require('changes')
local clock = require('clock')
local keys = require('keys')
local streams = require('streams')

-- These create points. Any other movement that lacks a person on one side has a packet there.
local FROM_NOWHERE = { issue = true, welcome = true }

local ledger = {}
local wallets = {}
local moved = {}
local last_entry = nil
local given = 0
local totals = { issued = 0, balances = 0, held = 0 }

-- The three words of a wallet, of one side of an entry, or of a grab.
function ledger.words(text)
  return string.match(text, '^(%S+) (%S+) (%S+)$')
end

function ledger.load(people)
  for index, stored in ipairs(bulk.read('HMGET', keys.wallets, people)) do
    local balance, sent, last = ledger.words(stored or '0 0 0')
    wallets[people[index]] = wallets[people[index]] or { balance = balance + 0, sent = sent + 0, last_entry = last + 0 }
  end
end

function ledger.wallet(person)
  if not wallets[person] then
    ledger.load({ person })
  end
  return wallets[person]
end

-- Changes a wallet for the entry that is about to be added, and returns that side of the entry.
local function post(person, change, sent)
  local wallet = ledger.wallet(person)
  local side = string.format('%s %d %d', person, wallet.balance + change, wallet.last_entry)
  wallet.balance = wallet.balance + change
  wallet.sent = wallet.sent + sent
  wallet.last_entry = last_entry
  totals.balances = totals.balances + change
  moved[#moved + 1] = person
  return side
end

local function append(kind, amount, subject, ...)
  -- stylua: ignore
  redis.call('XADD', keys.ledger, streams.NEXT, 'kind', kind, 'at', clock.text, 'amount', amount,
    'subject', subject or '', ...)
end

-- `amount` and `subject` may be numbers or their text.
function ledger.move(kind, amount, from, to, subject)
  local points = amount + 0
  last_entry = (last_entry or streams.latest(keys.ledger)) + 1
  if kind == 'grab' or kind == 'tip' then
    given = given + points
  end
  if from and to then
    local from_side = post(from, 0 - points, points)
    append(kind, amount, subject, 'from', from_side, 'to', post(to, points, 0))
  elseif from then
    totals.held = totals.held + points
    append(kind, amount, subject, 'from', post(from, 0 - points, points))
  elseif FROM_NOWHERE[kind] then
    totals.issued = totals.issued + points
    append(kind, amount, subject, 'to', post(to, points, 0))
  else
    totals.held = totals.held - points
    local no_longer_sent = kind == 'refund' and points or 0
    append(kind, amount, subject, 'to', post(to, points, 0 - no_longer_sent))
  end
end

function ledger.save()
  local fields = {}
  for index, person in ipairs(moved) do
    local wallet = wallets[person]
    fields[2 * index - 1] = person
    fields[2 * index] = string.format('%d %d %d', wallet.balance, wallet.sent, wallet.last_entry)
  end
  bulk.write('HSET', keys.wallets, fields)
  for total, change in pairs(totals) do
    if change ~= 0 then
      redis.call('HINCRBY', keys.root, total, change)
      totals[total] = 0
    end
  end
  if #moved > 0 then
    changes.add('people', moved)
  end
  activity.count('points', given)
  moved = {}
  given = 0
end

-- One stream entry as a table, with each side as { person, balance, previous }.
function ledger.parse(stream_entry)
  local entry = bulk.fields(stream_entry[2])
  entry.number = streams.number(stream_entry[1])
  entry.at = tonumber(entry.at)
  entry.amount = tonumber(entry.amount)
  entry.subject = tonumber(entry.subject)
  for _, side in ipairs({ 'from', 'to' }) do
    if entry[side] then
      local person, balance, previous = ledger.words(entry[side])
      entry[side] = { person = person, balance = tonumber(balance), previous = tonumber(previous) }
    end
  end
  return entry
end

-- Whether `amount` more can be issued, counting what grants have still to pay.
function ledger.has_room(amount, most)
  local stored = bulk.record(keys.root, { 'issued', 'promised' })
  return stored.issued + stored.promised + amount <= most
end

function ledger.books()
  local books = bulk.record(keys.root, { 'issued', 'balances', 'held', 'welcome_gift' })
  books.members = board.headcount()
  return books
end

return ledger
