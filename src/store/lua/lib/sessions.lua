-- Ends sessions, and tells the instances that may have them cached.
local bulk = require('bulk')
local keys = require('keys')
local streams = require('streams')

local KEPT = 1000

local sessions = {}

function sessions.finish(token_hash)
  local person = redis.call('GETDEL', keys.session(token_hash))
  if person then
    redis.call('ZREM', keys.sessions(person), token_hash)
    redis.call('HDEL', keys.devices(person), token_hash)
    redis.call('XADD', keys.revoked, 'MAXLEN', '~', KEPT, streams.NEXT, 'session', token_hash)
  end
end

-- All of a person's, but for any that `spares` is true of, given its hash and its device.
function sessions.finish_all(person, spares)
  for token_hash, device in pairs(bulk.fields(redis.call('HGETALL', keys.devices(person)))) do
    if not (spares and spares(token_hash, (cmsgpack.unpack(device)))) then
      sessions.finish(token_hash)
    end
  end
end

return sessions
