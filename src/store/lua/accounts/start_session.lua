-- In: token_hash, person, seconds (how long it lasts).
local call = require('call')
local clock = require('clock')
local keys = require('keys')

return call.once(function(input)
  redis.call('SET', keys.session(input.token_hash), input.person, 'EX', input.seconds)
  local sessions = keys.sessions(input.person)
  redis.call('ZREMRANGEBYSCORE', sessions, '-inf', clock.seconds)
  redis.call('ZADD', sessions, clock.seconds + input.seconds, input.token_hash)
  return true
end)
