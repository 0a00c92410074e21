-- Gives an account this identity in place of any other, or none.
-- In: person, identity. Refuses: sign_in_required (it has just been deleted), identity_taken.
local call = require('call')
local identities = require('identities')
local keys = require('keys')

return call.once(function(input)
  local key = keys.person(input.person)
  local holder = input.identity and redis.call('HGET', keys.identities, input.identity)
  if redis.call('EXISTS', key) == 0 then
    return nil, 'sign_in_required'
  elseif holder and holder ~= input.person then
    return nil, 'identity_taken'
  end
  identities.release(input.person)
  if input.identity then
    redis.call('HSET', key, 'identity', input.identity)
    redis.call('HSET', keys.identities, input.identity, input.person)
  end
  return true
end)
