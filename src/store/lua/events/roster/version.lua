-- Out: a number that changes whenever the roster does.
local call = require('call')
local keys = require('keys')

return call.plain(function()
  return tonumber(redis.call('HGET', keys.root, 'roster_version')) or 0
end)
