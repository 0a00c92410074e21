-- In: a name's likeness. Out: { person, password }. Refuses: no_such_member.
local call = require('call')
local keys = require('keys')

return call.plain(function(likeness)
  local id = redis.call('HGET', keys.sign_in_names, likeness)
  if not id then
    return nil, 'no_such_member'
  end
  local name, password = unpack(redis.call('HMGET', keys.person(id), 'name', 'password'))
  return { person = { id = id, name = name }, password = password or nil }
end)
