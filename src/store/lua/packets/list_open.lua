-- The newest open packets, read once for many readers.
-- In: count, after (an id), viewers (those readers who are signed in). Out: { packets, shares (see
-- packets.shares_of), next }.
local call = require('call')
local keys = require('keys')
local packets = require('packets')

return call.plain(function(input)
  local before = input.after and '(' .. input.after or '+inf'
  local ids = redis.call('ZRANGE', keys.open_packets, before, '-inf', 'BYSCORE', 'REV', 'LIMIT', 0, input.count + 1)
  local has_more = table.remove(ids, input.count + 1) ~= nil
  return {
    packets = packets.summaries(ids),
    shares = packets.shares_of(ids, input.viewers),
    next = has_more and ids[#ids] or nil,
  }
end)
