-- In: a name's likeness. Out: { person, password, identity }. Refuses: no_such_member.
local call = require('call')
local keys = require('keys')

return call.plain(function(likeness)
  local id = redis.call('HGET', keys.sign_in_names, likeness)
  if not id then
    return nil, 'no_such_member'
  end
  local name, password, identity = unpack(redis.call('HMGET', keys.person(id), 'name', 'password', 'identity'))
  return { person = { id = id, name = name }, password = password or nil, identity = identity or nil }
end)
