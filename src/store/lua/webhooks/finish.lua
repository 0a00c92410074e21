-- Records how an attempt went, unless another instance has taken over.
-- In: id, attempt, delivery (see outbox.record), pause_ms (until the next attempt).
local call = require('call')
local clock = require('clock')
local keys = require('keys')
local outbox = require('outbox')

return call.plain(function(input)
  local webhook = outbox.load(input.id)
  local delivery = input.delivery
  if not webhook or webhook.attempt ~= input.attempt then
    return true
  end
  webhook.attempt = nil
  webhook.free_ms = clock.ms + input.pause_ms
  if delivery.outcome == 'failed' then
    webhook.failures = (webhook.failures or 0) + 1
  else
    webhook.failures = nil
    -- It may have been dropped meanwhile.
    local first = redis.call('LINDEX', keys.outbox(input.id), 0)
    if first and cmsgpack.unpack(first).number == delivery.number then
      redis.call('LPOP', keys.outbox(input.id))
    end
  end
  if redis.call('EXISTS', keys.outbox(input.id)) == 1 then
    redis.call('ZADD', keys.schedule, webhook.free_ms, outbox.appointment(input.id))
  else
    webhook.is_overflowing = nil
    redis.call('ZREM', keys.schedule, outbox.appointment(input.id))
  end
  outbox.save(webhook)
  outbox.record(input.id, delivery)
  return true
end)
