-- In: an invitation's hash. Doing it again changes nothing.
local call = require('call')
local keys = require('keys')

return call.plain(function(hash)
  if redis.call('ZREM', keys.open_invitations, hash) == 1 then
    redis.call('DEL', keys.invitation(hash), keys.invitation_users(hash))
  end
  return true
end)
