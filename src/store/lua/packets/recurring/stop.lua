-- In: a recurring packet's id. Doing it again changes nothing.
local call = require('call')
local keys = require('keys')

return call.plain(function(id)
  redis.call('HDEL', keys.recurring_packets, id)
  redis.call('ZREM', keys.schedule, 'recurring ' .. id)
  return true
end)
