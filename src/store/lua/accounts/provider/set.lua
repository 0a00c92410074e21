-- In: provider (in JSON; without it, the site has none).
local call = require('call')
local keys = require('keys')

return call.once(function(input)
  if input.provider then
    redis.call('HSET', keys.root, 'provider', input.provider)
  else
    redis.call('HDEL', keys.root, 'provider')
  end
  return true
end)
