-- Ends one session or all of a person's, and tells the instances that may have them cached.
-- In: token_hash or person.
local call = require('call')
local keys = require('keys')
local streams = require('streams')

local KEPT = 1000

return call.once(function(input)
  local token_hashes = input.person and redis.call('ZRANGE', keys.sessions(input.person), 0, -1) or { input.token_hash }
  for _, token_hash in ipairs(token_hashes) do
    local person = redis.call('GETDEL', keys.session(token_hash))
    if person then
      redis.call('ZREM', keys.sessions(person), token_hash)
      redis.call('XADD', keys.revoked, 'MAXLEN', '~', KEPT, streams.NEXT, 'session', token_hash)
    end
  end
  return true
end)
