-- In: viewer, count. Out: the newest open packets.
local call = require('call')
local keys = require('keys')
local packets = require('packets')

return call.plain(function(input)
  return packets.summaries(redis.call('ZREVRANGE', keys.open_packets, 0, input.count - 1), input.viewer)
end)
