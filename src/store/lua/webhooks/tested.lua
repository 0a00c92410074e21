-- Records how a test went. If it arrived, what waits after a failure is tried again soon.
-- In: id, delivery (see outbox.record), pause_ms.
local call = require('call')
local clock = require('clock')
local keys = require('keys')
local outbox = require('outbox')

return call.once(function(input)
  local webhook = outbox.load(input.id)
  if webhook then
    outbox.record(input.id, input.delivery)
  end
  if webhook and not webhook.attempt and input.delivery.outcome == 'delivered' then
    redis.call('ZADD', keys.schedule, 'XX', clock.ms + input.pause_ms, outbox.appointment(input.id))
  end
  return true
end)
