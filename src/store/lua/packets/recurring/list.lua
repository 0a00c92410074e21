-- Out: for each recurring packet, its id, its JSON and when it is next due.
local bulk = require('bulk')
local call = require('call')
local keys = require('keys')

return call.plain(function()
  local all = {}
  for id, packet in pairs(bulk.fields(redis.call('HGETALL', keys.recurring_packets))) do
    table.insert(all, { tonumber(id), packet, tonumber(redis.call('ZSCORE', keys.schedule, 'recurring ' .. id)) })
  end
  return all
end)
