-- In: a webhook's id. Doing it again changes nothing.
local call = require('call')
local keys = require('keys')
local outbox = require('outbox')

return call.plain(function(id)
  redis.call('HDEL', keys.webhooks, id)
  redis.call('UNLINK', keys.outbox(id), keys.deliveries(id))
  redis.call('ZREM', keys.schedule, outbox.appointment(id), 'top ' .. id)
  return true
end)
