-- Who an account is at the OpenID provider.
local keys = require('keys')

local identities = {}

-- It is remembered who had it, so that giving it up does not shake off a ban.
function identities.release(person)
  local identity = redis.call('HGET', keys.person(person), 'identity')
  if identity then
    redis.call('HDEL', keys.identities, identity)
    redis.call('HDEL', keys.person(person), 'identity')
    redis.call('HSET', keys.former_holders, redis.sha1hex(identity), person)
  end
end

return identities
