-- Records that the main board has been handed to the site's owner.
local call = require('call')
local keys = require('keys')

return call.plain(function()
  redis.call('HDEL', keys.root, 'claim')
  return true
end)
