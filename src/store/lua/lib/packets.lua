-- Reads packets, and ends them.
local bulk = require('bulk')
local changes = require('changes')
local clock = require('clock')
local keys = require('keys')
local ledger = require('ledger')

local NUMBERS = { 'total', 'shares', 'taken', 'paid', 'luckiest', 'opens_ms', 'expires_ms' }
local TEXTS = { 'sender', 'state', 'greeting' }

local packets = {}

function packets.load(id)
  local packet = bulk.record(keys.packet(id), NUMBERS, TEXTS)
  if packet then
    packet.id = id
  end
  return packet
end

-- A packet is closed from the moment that it expires, though its refund may follow a moment later.
function packets.state(packet)
  return packet.state == 'open' and clock.ms >= packet.expires_ms and 'closed' or packet.state
end

-- Ends an open packet, as `empty` or else `closed` with a refund. The caller saves the ledger.
function packets.finish(packet)
  local rest = packet.total - packet.paid
  packet.state = rest == 0 and 'empty' or 'closed'
  redis.call('HSET', keys.packet(packet.id), 'state', packet.state, 'ended_ms', clock.ms)
  redis.call('ZREM', keys.open_packets, packet.id)
  redis.call('ZREM', keys.expiries, packet.id)
  if rest > 0 then
    redis.call('UNLINK', keys.shares(packet.id))
    ledger.move('refund', rest, nil, packet.sender, packet.id)
  end
end

-- What `viewer`, or without one anybody, may know of a packet apart from its takers.
function packets.summary(packet, viewer)
  return {
    id = packet.id,
    sender = redis.call('HGET', keys.names, packet.sender),
    sender_id = packet.sender,
    greeting = packet.greeting,
    total = packet.total,
    shares = packet.shares,
    taken = packet.taken,
    state = packets.state(packet),
    opens_at = math.floor(packet.opens_ms / 1000),
    expires_at = math.floor(packet.expires_ms / 1000),
    refunded = packet.state == 'closed' and packet.total - packet.paid or nil,
    mine = viewer and tonumber(redis.call('HGET', keys.takers(packet.id), viewer)),
    as_of = changes.latest(),
  }
end

function packets.summaries(ids, viewer)
  local summaries = {}
  for index, id in ipairs(ids) do
    summaries[index] = packets.summary(packets.load(tonumber(id)), viewer)
  end
  return summaries
end

-- The grabs from position `first` to `last`, counted from 1.
function packets.grabs(id, first, last)
  local grabs = redis.call('LRANGE', keys.grabs(id), first - 1, last - 1)
  for index, grab in ipairs(grabs) do
    local person, amount, at = ledger.words(grab)
    grabs[index] = { position = first + index - 1, person = person, amount = amount + 0, at = at + 0 }
  end
  return grabs
end

return packets
