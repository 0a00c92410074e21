-- In: a deleted account that has now left every board, if any. Out: those still on record.
-- A backup keeps them there: see backup/hold_departures.lua.
local call = require('call')
local keys = require('keys')

return call.plain(function(gone)
  if gone and redis.call('EXISTS', keys.backups) == 0 then
    redis.call('HDEL', keys.leaving, gone)
  end
  local departures = redis.call('HVALS', keys.leaving)
  for index, stored in ipairs(departures) do
    departures[index] = cmsgpack.unpack(stored)
  end
  return departures
end)
