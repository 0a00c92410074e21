-- Out: { format, restoring }, each if the store has it.
local call = require('call')
local keys = require('keys')

return call.unguarded(function()
  local format, restoring = unpack(redis.call('HMGET', keys.root, 'format', 'restoring'))
  -- An empty table would be packed as a list.
  return { format = tonumber(format), restoring = tonumber(restoring), is_table = true }
end)
