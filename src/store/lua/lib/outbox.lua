-- What each webhook is still to be told. A message is { number, at_ms, topic } and the ids of what it is about.
-- A webhook is { id, url, format, secret, topics, language, origin, daily_at }, with how it fares: `failures` in a
-- row, how many messages were `dropped`, the time before which it must not be called again (`free_ms`), and the
-- `attempt` that is under way.
local clock = require('clock')
local inbox = require('inbox')
local keys = require('keys')

local MOST_WAITING = 10000
local DELIVERIES_KEPT = 20

local outbox = {}

function outbox.load(id)
  local stored = redis.call('HGET', keys.webhooks, id)
  return stored and cmsgpack.unpack(stored) or nil
end

function outbox.save(webhook)
  redis.call('HSET', keys.webhooks, webhook.id, cmsgpack.pack(webhook))
end

-- Its name in the schedule.
function outbox.appointment(id)
  return 'delivery ' .. id
end

local function drop_oldest(webhook)
  redis.call('LPOP', keys.outbox(webhook.id))
  webhook.dropped = (webhook.dropped or 0) + 1
  if not webhook.is_overflowing then
    webhook.is_overflowing = true
    inbox.send(redis.call('HGET', keys.root, 'founder'), { kind = 'webhook_full' })
  end
  outbox.save(webhook)
end

function outbox.message(topic, about)
  about.topic = topic
  about.number = redis.call('HINCRBY', keys.root, 'messages', 1)
  about.at_ms = clock.ms
  return about
end

function outbox.add(webhook, message)
  if redis.call('RPUSH', keys.outbox(webhook.id), cmsgpack.pack(message)) > MOST_WAITING then
    drop_oldest(webhook)
  end
  redis.call('ZADD', keys.schedule, 'NX', math.max(clock.ms, webhook.free_ms or 0), outbox.appointment(webhook.id))
end

-- Tells each webhook that wants this `topic`.
function outbox.announce(topic, about)
  local message
  for _, stored in ipairs(redis.call('HVALS', keys.webhooks)) do
    local webhook = cmsgpack.unpack(stored)
    if webhook.topics[topic] then
      message = message or outbox.message(topic, about)
      outbox.add(webhook, message)
    end
  end
end

-- `delivery` is { number, topic, outcome, detail }. It takes the place of an earlier attempt at the same message.
function outbox.record(id, delivery)
  local key = keys.deliveries(id)
  local latest = redis.call('LINDEX', key, 0)
  if latest and delivery.number and cmsgpack.unpack(latest).number == delivery.number then
    redis.call('LPOP', key)
  end
  delivery.at = clock.seconds
  redis.call('LPUSH', key, cmsgpack.pack(delivery))
  redis.call('LTRIM', key, 0, DELIVERIES_KEPT - 1)
end

return outbox
