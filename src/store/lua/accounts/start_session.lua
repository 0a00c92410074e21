-- In: token_hash, person, seconds (how long it lasts), label, is_token (for a personal API token), request, salt
-- (see Secret in token.rs). Out: the salt of this request's first token.
-- Refuses: sign_in_required, if the account has just been deleted; request_conflict.
local bulk = require('bulk')
local call = require('call')
local clock = require('clock')
local keys = require('keys')
local requests = require('requests')
local sessions = require('sessions')

local function start(input)
  local own = keys.sessions(input.person)
  local session = sessions.text(input.person, clock.seconds + input.seconds)
  if not session then
    return nil, 'sign_in_required'
  end
  bulk.write('HDEL', keys.devices(input.person), redis.call('ZRANGE', own, '-inf', clock.seconds, 'BYSCORE'))
  redis.call('ZREMRANGEBYSCORE', own, '-inf', clock.seconds)

  local device = { label = input.label, is_token = input.is_token, started_at = clock.seconds }
  redis.call('SET', keys.session(input.token_hash), session, 'EX', input.seconds)
  redis.call('ZADD', own, clock.seconds + input.seconds, input.token_hash)
  redis.call('HSET', keys.devices(input.person), input.token_hash, cmsgpack.pack(device))
  return input.salt
end

return call.once(requests.guarding(start))
