-- In: an identity at the provider. Out: its account. Refuses: no_such_member.
local call = require('call')
local keys = require('keys')

return call.plain(function(identity)
  local id = redis.call('HGET', keys.identities, identity)
  if not id then
    return nil, 'no_such_member'
  end
  return { id = id, name = redis.call('HGET', keys.person(id), 'name') }
end)
