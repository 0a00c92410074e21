-- In: token_hash, person, seconds (how long it lasts).
local call = require('call')
local keys = require('keys')

return call.once(function(input)
  redis.call('SET', keys.session(input.token_hash), input.person, 'EX', input.seconds)
  return true
end)
