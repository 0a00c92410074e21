-- In: person, packet (a Recurring, in JSON), next_ms, request. Out: its id.
-- Refuses: too_many_recurring, request_conflict.
local call = require('call')
local keys = require('keys')
local requests = require('requests')

local MOST = 10

return call.once(requests.guarding(function(input)
  if redis.call('HLEN', keys.recurring_packets) >= MOST then
    return nil, 'too_many_recurring'
  end
  local id = redis.call('HINCRBY', keys.root, 'recurring_packets', 1)
  redis.call('HSET', keys.recurring_packets, id, input.packet)
  redis.call('ZADD', keys.schedule, input.next_ms, 'recurring ' .. id)
  return id
end))
