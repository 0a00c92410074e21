-- In: by, invitation (its hash), seconds.
local call = require('call')
local keys = require('keys')

return call.once(function(input)
  redis.call('SET', keys.invitation(input.invitation), input.by, 'EX', input.seconds)
  return true
end)
