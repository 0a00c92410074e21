-- In: an id. Out: all that is stored of that packet, and the ledger entry as of which it holds.
-- Refuses: not_found.
local call = require('call')
local keys = require('keys')
local packets = require('packets')
local streams = require('streams')

return call.plain(function(id)
  local packet = packets.load(id)
  if not packet then
    return nil, 'not_found'
  end
  packet.seed = redis.call('HGET', keys.packet(id), 'seed') or nil
  packet.untaken = redis.call('LRANGE', keys.shares(id), 0, -1)
  packet.grabs = redis.call('LRANGE', keys.grabs(id), 0, -1)
  packet.takers = redis.call('HGETALL', keys.takers(id))
  packet.refund_due_ms = tonumber(redis.call('ZSCORE', keys.expiries, id))
  packet.as_of = streams.latest(keys.ledger)
  return packet
end)
