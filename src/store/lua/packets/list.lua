-- A page of all packets, newest first, read once for many readers.
-- In: viewers, after (an id), count. Out: { packets, shares (see packets.shares_of), next }.
local call = require('call')
local keys = require('keys')
local packets = require('packets')

return call.plain(function(input)
  local first = math.min(tonumber(redis.call('HGET', keys.root, 'packets')), (input.after or math.huge) - 1)
  local last = math.max(first - input.count + 1, 1)
  local ids = {}
  for id = first, last, -1 do
    ids[#ids + 1] = id
  end
  return {
    packets = packets.summaries(ids),
    shares = packets.shares_of(ids, input.viewers),
    next = last > 1 and string.format('%d', last) or nil,
  }
end)
