-- Ends a session, and tells the instances that may have it cached.
-- In: the token's hash.
local call = require('call')
local keys = require('keys')
local streams = require('streams')

local KEPT = 1000

return call.plain(function(token_hash)
  if redis.call('DEL', keys.session(token_hash)) == 1 then
    redis.call('XADD', keys.revoked, 'MAXLEN', '~', KEPT, streams.NEXT, 'session', token_hash)
  end
  return true
end)
