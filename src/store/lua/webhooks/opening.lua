-- Announces a timed packet that has now opened, unless another instance has. In: its id.
local call = require('call')
local keys = require('keys')
local outbox = require('outbox')

return call.plain(function(id)
  if redis.call('ZREM', keys.schedule, 'opening ' .. id) == 1 then
    outbox.announce('packets', { packet = id })
  end
  return true
end)
