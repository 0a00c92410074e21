-- Deletes an account, and records that the boards have still to be told: see members/leave.lua.
-- In: person, appearances, erases (its articles and comments).
local appearances = require('appearances')
local call = require('call')
local identities = require('identities')
local keys = require('keys')
local sessions = require('sessions')

return call.once(function(input)
  input.likeness = redis.call('HGET', keys.person(input.person), 'likeness')
  if input.likeness then
    sessions.finish_all(input.person)
    redis.call('HDEL', keys.sign_in_names, input.likeness)
    identities.release(input.person)
    appearances.give_up(input.appearances, input.person)
    redis.call('SREM', keys.hosts, input.person)
    redis.call('DEL', keys.person(input.person), keys.sessions(input.person), keys.devices(input.person))
    redis.call('HSET', keys.deleted_accounts, input.person, cmsgpack.pack(input))
  end
  return true
end)
