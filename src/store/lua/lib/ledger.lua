-- The only code that moves points. Load the wallets, check, `move`, and `save` once at the end.
--
-- An entry has `kind`, `at`, `amount`, perhaps a `subject`, and a `from`, a `to` or both. Each side
-- reads "person balance previous": the balance afterwards, and that person's entry before this one.
-- A statement follows that chain back from the wallet, so it needs no index of its own.
local bulk = require('bulk')
local clock = require('clock')
local keys = require('keys')
local streams = require('streams')

-- These create points. Any other movement that lacks a person on one side has a packet there.
local FROM_NOWHERE = { issue = true, welcome = true }

local ledger = {}
local wallets, moved = {}, {}
local totals = { issued = 0, balances = 0, held = 0 }

-- The three numbers of a wallet, or of one side of an entry.
function ledger.numbers(text)
  local first, second, third = string.match(text, '^(%S+) (%S+) (%S+)$')
  return tonumber(first), tonumber(second), tonumber(third)
end

function ledger.load(people)
  local stored = bulk.read('HMGET', keys.wallets, people)
  for _, person in ipairs(people) do
    if not wallets[person] then
      local balance, sent, last_entry = ledger.numbers(stored[person] or '0 0 0')
      wallets[person] = { balance = balance, sent = sent, last_entry = last_entry }
    end
  end
end

function ledger.wallet(person)
  if not wallets[person] then
    ledger.load({ person })
  end
  return wallets[person]
end

local function apply(entry, side, person, change)
  local wallet = ledger.wallet(person)
  wallet.balance = wallet.balance + change
  totals.balances = totals.balances + change
  entry[#entry + 1] = side
  entry[#entry + 1] = string.format('%d %d %d', person, wallet.balance, wallet.last_entry)
  moved[person] = wallet
  return wallet
end

function ledger.move(kind, amount, from, to, subject)
  local entry = { 'kind', kind, 'at', clock.seconds, 'amount', amount, subject and 'subject', subject }
  local payer = from and apply(entry, 'from', from, 0 - amount)
  local payee = to and apply(entry, 'to', to, amount)
  local number = streams.number(redis.call('XADD', keys.ledger, streams.NEXT, unpack(entry)))

  if payer then
    payer.last_entry, payer.sent = number, payer.sent + amount
  elseif FROM_NOWHERE[kind] then
    totals.issued = totals.issued + amount
  else
    totals.held = totals.held - amount
  end
  if payee then
    payee.last_entry, payee.sent = number, payee.sent - (kind == 'refund' and amount or 0)
  else
    totals.held = totals.held + amount
  end
end

function ledger.save()
  local fields = {}
  for person, wallet in pairs(moved) do
    fields[#fields + 1] = person
    fields[#fields + 1] = string.format('%d %d %d', wallet.balance, wallet.sent, wallet.last_entry)
  end
  bulk.write('HSET', keys.wallets, fields)
  for total, change in pairs(totals) do
    if change ~= 0 then
      redis.call('HINCRBY', keys.root, total, change)
    end
  end
end

-- One stream entry as a table, with each side as { person, balance, previous }.
function ledger.parse(stream_entry)
  local entry = bulk.fields(stream_entry[2])
  entry.number = streams.number(stream_entry[1])
  entry.at, entry.amount, entry.subject = tonumber(entry.at), tonumber(entry.amount), tonumber(entry.subject)
  for _, side in ipairs({ 'from', 'to' }) do
    if entry[side] then
      local person, balance, previous = ledger.numbers(entry[side])
      entry[side] = { person = person, balance = balance, previous = previous }
    end
  end
  return entry
end

function ledger.books()
  local books = bulk.record(keys.root, { 'issued', 'balances', 'held', 'welcome_gift' })
  books.members = redis.call('HLEN', keys.roles)
  return books
end

return ledger
