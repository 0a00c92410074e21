-- Creates an account.
-- In: name, likeness, appearances, password (a hash) or identity (at the provider), invitation (the hash of theirs),
-- is_admitted (whatever the policy says).
-- Out: the person's id. Refuses: sign_up_closed, invitation_required, name_taken, identity_taken.
local appearances = require('appearances')
local call = require('call')
local clock = require('clock')
local keys = require('keys')
local site_invitations = require('site_invitations')

return call.once(function(input)
  local policy = not input.is_admitted and redis.call('HGET', keys.root, 'sign_up') or 'open'
  local is_invited = site_invitations.usable(input.invitation) ~= nil
  local is_taken = redis.call('HEXISTS', keys.sign_in_names, input.likeness) == 1
    or redis.call('SISMEMBER', keys.reserved, input.likeness) == 1
    or appearances.are_taken(input.appearances)
  if input.identity and redis.call('HEXISTS', keys.identities, input.identity) == 1 then
    return nil, 'identity_taken'
  elseif policy == 'closed' then
    return nil, 'sign_up_closed'
  elseif policy == 'invitation' and not is_invited then
    return nil, 'invitation_required'
  elseif is_taken then
    return nil, 'name_taken'
  end

  local id = tostring(redis.call('HINCRBY', keys.root, 'people', 1))
  if is_invited then
    site_invitations.spend(input.invitation, id)
  end
  redis.call('HSET', keys.sign_in_names, input.likeness, id)
  appearances.hold(input.appearances, id)
  redis.call('HSET', keys.person(id), 'name', input.name, 'likeness', input.likeness)
  redis.call('HSET', keys.person(id), 'created_at', clock.seconds, 'created_ms', clock.ms)
  if input.password then
    redis.call('HSET', keys.person(id), 'password', input.password)
  end
  if input.identity then
    redis.call('HSET', keys.person(id), 'identity', input.identity)
    redis.call('HSET', keys.identities, input.identity, id)
  end
  return id
end)
