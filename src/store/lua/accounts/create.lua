-- Creates an account.
-- In: name, likeness, appearances, password (a hash; without one nobody can sign in), and for a visitor's own
-- sign-up, invitation (the hash of theirs, or of nothing).
-- Out: the person's id. Refuses: sign_up_closed, invitation_required, name_taken.
local appearances = require('appearances')
local call = require('call')
local clock = require('clock')
local keys = require('keys')

return call.once(function(input)
  local policy = input.invitation and redis.call('HGET', keys.root, 'sign_up') or 'open'
  local invitation = keys.invitation(input.invitation or '')
  local is_taken = redis.call('HEXISTS', keys.sign_in_names, input.likeness) == 1
    or redis.call('SISMEMBER', keys.reserved, input.likeness) == 1
    or appearances.are_taken(input.appearances)
  if policy == 'closed' then
    return nil, 'sign_up_closed'
  elseif policy == 'invitation' and redis.call('EXISTS', invitation) == 0 then
    return nil, 'invitation_required'
  elseif is_taken then
    return nil, 'name_taken'
  end

  local id = tostring(redis.call('HINCRBY', keys.root, 'people', 1))
  redis.call('DEL', invitation)
  redis.call('HSET', keys.sign_in_names, input.likeness, id)
  appearances.hold(input.appearances, id)
  redis.call('HSET', keys.person(id), 'name', input.name, 'likeness', input.likeness)
  redis.call('HSET', keys.person(id), 'created_at', clock.seconds, 'created_ms', clock.ms)
  if input.password then
    redis.call('HSET', keys.person(id), 'password', input.password)
  end
  return id
end)
