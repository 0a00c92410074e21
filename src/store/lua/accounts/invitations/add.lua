-- In: hash, invitation (see site_invitations.lua; it lasts `seconds` if it has no end), request, salt (see Secret in
-- token.rs). Out: the salt of this request's first invitation. Refuses: request_conflict.
local call = require('call')
local clock = require('clock')
local keys = require('keys')
local requests = require('requests')

local function invite(input)
  local invitation = input.invitation
  invitation.ends_at = invitation.ends_at or clock.seconds + input.seconds
  local seconds = math.max(invitation.ends_at - clock.seconds, 1)
  redis.call('SET', keys.invitation(input.hash), cjson.encode(invitation), 'EX', seconds)
  redis.call('ZREMRANGEBYSCORE', keys.open_invitations, '-inf', clock.seconds)
  redis.call('ZADD', keys.open_invitations, invitation.ends_at, input.hash)
  return input.salt
end

return call.once(function(input)
  return requests.once(input.invitation.by, input.request, function()
    return invite(input)
  end)
end)
