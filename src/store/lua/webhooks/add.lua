-- In: person, webhook (see outbox.lua), top_ms (when its first top five is due, if it wants any), request.
-- Out: its id. Refuses: too_many_webhooks, request_conflict.
local call = require('call')
local keys = require('keys')
local outbox = require('outbox')
local requests = require('requests')

local MOST = 10

return call.once(requests.guarding(function(input)
  if redis.call('HLEN', keys.webhooks) >= MOST then
    return nil, 'too_many_webhooks'
  end
  local webhook = input.webhook
  webhook.id = redis.call('HINCRBY', keys.root, 'webhooks', 1)
  outbox.save(webhook)
  if input.top_ms then
    redis.call('ZADD', keys.schedule, input.top_ms, 'top ' .. webhook.id)
  end
  return webhook.id
end))
