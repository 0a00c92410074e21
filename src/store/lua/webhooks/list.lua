-- Out: for each webhook, oldest first: { id, webhook, waiting, dropped, deliveries }.
local call = require('call')
local keys = require('keys')
local outbox = require('outbox')

return call.plain(function()
  local all = {}
  for index, id in ipairs(redis.call('HKEYS', keys.webhooks)) do
    local webhook = outbox.load(id)
    local deliveries = redis.call('LRANGE', keys.deliveries(id), 0, -1)
    for place, stored in ipairs(deliveries) do
      deliveries[place] = cmsgpack.unpack(stored)
    end
    all[index] = {
      id = webhook.id,
      webhook = webhook,
      waiting = redis.call('LLEN', keys.outbox(id)),
      dropped = webhook.dropped or 0,
      deliveries = deliveries,
    }
  end
  table.sort(all, function(one, other)
    return one.id < other.id
  end)
  return all
end)
