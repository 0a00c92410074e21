-- In: log (`ballots` or `scorings`), after and last (numbers of batches).
-- Out: the next batches, each [time, what was logged]. See domain/events/results.rs.
local call = require('call')
local keys = require('keys')
local streams = require('streams')

return call.plain(function(input)
  local key = keys[input.log]
  local batches = redis.call('XRANGE', key, streams.id(input.after + 1), streams.id(input.last), 'COUNT', 500)
  for index, entry in ipairs(batches) do
    batches[index] = { tonumber(entry[2][1]), (cmsgpack.unpack(entry[2][2])) }
  end
  return batches
end)
