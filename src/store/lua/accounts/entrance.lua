-- In: invitation (a hash), person (who has it, if they have an account).
-- Out: { policy, provider (in JSON), invitation (if it can be used) }.
local call = require('call')
local keys = require('keys')
local site_invitations = require('site_invitations')

return call.plain(function(input)
  local policy, provider = unpack(redis.call('HMGET', keys.root, 'sign_up', 'provider'))
  local invitation = site_invitations.usable(input.invitation, input.person)
  return { policy = policy or 'open', provider = provider or nil, invitation = invitation }
end)
