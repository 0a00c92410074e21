-- The newest open packets, read once for many readers.
-- In: count, viewers (those readers who are signed in). Out: { packets, shares (see packets.shares_of) }.
local call = require('call')
local keys = require('keys')
local packets = require('packets')

return call.plain(function(input)
  local ids = redis.call('ZREVRANGE', keys.open_packets, 0, input.count - 1)
  return { packets = packets.summaries(ids), shares = packets.shares_of(ids, input.viewers) }
end)
