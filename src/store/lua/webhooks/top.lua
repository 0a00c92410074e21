-- Queues a webhook's top five, unless another instance has.
-- In: id, due_ms (when that was due), next_ms.
local call = require('call')
local keys = require('keys')
local outbox = require('outbox')

return call.plain(function(input)
  local appointment = 'top ' .. input.id
  if tonumber(redis.call('ZSCORE', keys.schedule, appointment)) == input.due_ms then
    redis.call('ZADD', keys.schedule, input.next_ms, appointment)
    outbox.add(outbox.load(input.id), outbox.message('top', {}))
  end
  return true
end)
