-- Stores sessions, and ends them. A session is "person guest_of ends_at name", with 0 for an account, so that one
-- command looks up a whole crowd. None of those ever changes.
local bulk = require('bulk')
local keys = require('keys')
local streams = require('streams')

local KEPT = 1000

local sessions = {}

function sessions.text(person, ends_at)
  local name, guest_of = unpack(redis.call('HMGET', keys.person(person), 'name', 'guest_of'))
  return name and person .. ' ' .. (guest_of or '0') .. string.format(' %d ', ends_at) .. name
end

-- Tells the instances that may have it cached.
function sessions.finish(token_hash)
  local person = string.match(redis.call('GETDEL', keys.session(token_hash)) or '', '%d+')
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
