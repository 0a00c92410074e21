-- Pays a batch of grabs, in order. Each packet's keys are read and written once for all.
-- In: grabs { person, packet }.
-- Out, for each: { amount, repeat }, or one of the refusals not_member, not_found, packet_empty,
-- packet_expired. Changes: packets.
local bulk = require('bulk')
local call = require('call')
local changes = require('changes')
local clock = require('clock')
local keys = require('keys')
local ledger = require('ledger')
local packets = require('packets')

local REFUSAL_IN_STATE = { empty = 'packet_empty', closed = 'packet_expired' }

-- Gives each of `winners` the packet's next share, and notes it in `amounts`.
local function pay(packet, winners, amounts)
  local shares = redis.call('LPOP', keys.shares(packet.id), #winners)
  local takers, grabs = {}, {}
  for index, person in ipairs(winners) do
    local amount = tonumber(shares[index])
    amounts[person], packet.paid = amount, packet.paid + amount
    takers[2 * index - 1], takers[2 * index] = person, shares[index]
    grabs[index] = string.format('%d %d %d', person, amount, clock.seconds)
    ledger.move('grab', amount, nil, person, packet.id)
  end
  packet.taken = packet.taken + #winners
  bulk.write('HSET', keys.takers(packet.id), takers)
  bulk.write('RPUSH', keys.grabs(packet.id), grabs)
  redis.call('HSET', keys.packet(packet.id), 'taken', packet.taken, 'paid', packet.paid)
  if packet.taken == packet.shares then
    packets.finish(packet)
  end
end

-- Sets the `outcome` of each grab in one packet's queue. Returns whether any was paid.
local function serve(packet, queue)
  local amounts = bulk.read('HMGET', keys.takers(packet.id), bulk.distinct(queue, 'person'))
  local refusal, winners = REFUSAL_IN_STATE[packets.state(packet)], {}
  for _, grab in ipairs(queue) do
    if amounts[grab.person] then
      grab.is_repeat = true
    elseif refusal or packet.taken + #winners == packet.shares then
      grab.outcome = { refused = refusal or 'packet_empty' }
    else
      amounts[grab.person], winners[#winners + 1] = true, grab.person
    end
  end
  if #winners > 0 then
    ledger.load(winners)
    pay(packet, winners, amounts)
  end
  for _, grab in ipairs(queue) do
    grab.outcome = grab.outcome or { ok = { tonumber(amounts[grab.person]), grab.is_repeat or false } }
  end
  return #winners > 0
end

return call.once(function(grabs)
  local roles = bulk.read('HMGET', keys.roles, bulk.distinct(grabs, 'person'))
  local queues = {}
  for _, grab in ipairs(grabs) do
    if roles[grab.person] then
      local queue = queues[grab.packet] or {}
      queues[grab.packet], queue[#queue + 1] = queue, grab
    else
      grab.outcome = { refused = 'not_member' }
    end
  end

  local changed = {}
  for _, id in ipairs(bulk.distinct(grabs, 'packet')) do
    local packet = queues[id] and packets.load(id)
    if packet and serve(packet, queues[id]) then
      changed[#changed + 1] = id
    end
  end
  if #changed > 0 then
    ledger.save()
    changes.add('packets', changed)
  end

  local outcomes = {}
  for index, grab in ipairs(grabs) do
    outcomes[index] = grab.outcome or { refused = 'not_found' }
  end
  return outcomes
end)
