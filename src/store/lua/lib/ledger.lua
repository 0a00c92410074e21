-- The only code that moves points. Load the wallets, check, `move`, and `save`.
--
-- An entry has `kind`, `at`, `amount`, a `subject` (perhaps empty), and a `from`, a `to` or both. Each side
-- reads "person balance previous": the balance afterwards, and that person's entry before this one.
-- A statement follows that chain back from the wallet, so it needs no index of its own.
--
-- A batch of grabs is stored as one item of the stream, under the number of its last entry. Its `amount` and `to`
-- have commas between those of its entries.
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
  redis.call('XADD', keys.ledger, streams.id(last_entry), 'kind', kind, 'at', clock.text, 'amount', amount,
    'subject', subject or '', ...)
end

-- For all but grabs. `amount` and `subject` may be numbers or their text.
function ledger.move(kind, amount, from, to, subject)
  local points = amount + 0
  last_entry = (last_entry or streams.latest(keys.ledger)) + 1
  if kind == 'tip' then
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
    append(kind, amount, subject, 'to', post(to, points, 0 - points))
  end
end

-- Pays each of `people`, who have been loaded, their share of `packet`. The `amounts` and the packet's id are text.
-- Returns the shares as numbers, and their sum.
function ledger.pay_shares(people, amounts, packet)
  last_entry = last_entry or streams.latest(keys.ledger)
  local shares = {}
  local sides = {}
  local sum = 0
  for index, person in ipairs(people) do
    last_entry = last_entry + 1
    shares[index] = amounts[index] + 0
    sides[index] = post(person, shares[index], 0)
    sum = sum + shares[index]
  end
  given = given + sum
  totals.held = totals.held - sum
  append('grab', table.concat(amounts, ','), packet, 'to', table.concat(sides, ','))
  return shares, sum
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
      redis.call('HINCRBY', keys.root, total, string.format('%d', change))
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

local function split(text)
  local parts = {}
  for part in string.gmatch(text or '', '[^,]+') do
    parts[#parts + 1] = part
  end
  return parts
end

local function parse_side(text)
  local person, balance, previous = ledger.words(text or '')
  return person and { person = person, balance = tonumber(balance), previous = tonumber(previous) }
end

-- The entries of an item of the stream, with each side as { person, balance, previous }: all, or `only` that number.
function ledger.parse(item, only)
  local stored = bulk.fields(item[2])
  local amounts = split(stored.amount)
  local takers = split(stored.to)
  local before_first = streams.number(item[1]) - #amounts
  local entries = {}
  for index, amount in ipairs(amounts) do
    if not only or only == before_first + index then
      entries[#entries + 1] = {
        number = before_first + index,
        kind = stored.kind,
        at = tonumber(stored.at),
        amount = tonumber(amount),
        subject = tonumber(stored.subject),
        from = parse_side(stored.from),
        to = parse_side(takers[index]),
      }
    end
  end
  return entries
end

function ledger.entry(number)
  local item = redis.call('XRANGE', keys.ledger, streams.id(number), '+', 'COUNT', '1')[1]
  return item and ledger.parse(item, number)[1]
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
