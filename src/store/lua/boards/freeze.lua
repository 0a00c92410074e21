-- From now on every change to the board is refused, since its replacement would not have it.
-- Refuses: being_cleared, if that is so already.
local call = require('call')
local keys = require('keys')

return call.plain(function()
  redis.call('HSET', keys.root, 'clearing', 1)
  return true
end)
