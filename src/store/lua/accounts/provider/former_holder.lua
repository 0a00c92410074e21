-- In: an identity. Out: the person who had it last. Refuses: not_found.
local call = require('call')
local keys = require('keys')

return call.plain(function(identity)
  local person = redis.call('HGET', keys.former_holders, redis.sha1hex(identity))
  if not person then
    return nil, 'not_found'
  end
  return person
end)
