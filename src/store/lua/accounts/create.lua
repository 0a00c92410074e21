-- Creates an account.
-- In: name, likeness, password (a hash; without one nobody can sign in). Out: the person's id.
-- Refuses: name_taken.
local call = require('call')
local clock = require('clock')
local keys = require('keys')

return call.once(function(input)
  if redis.call('HEXISTS', keys.sign_in_names, input.likeness) == 1 then
    return nil, 'name_taken'
  end
  local id = tostring(redis.call('HINCRBY', keys.root, 'people', 1))
  redis.call('HSET', keys.sign_in_names, input.likeness, id)
  redis.call('HSET', keys.person(id), 'name', input.name, 'created_at', clock.seconds)
  if input.password then
    redis.call('HSET', keys.person(id), 'password', input.password)
  end
  return id
end)
