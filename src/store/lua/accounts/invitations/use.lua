-- An account uses an invitation. In: hash, person. Refuses: invitation_ended.
local call = require('call')
local site_invitations = require('site_invitations')

return call.plain(function(input)
  if not site_invitations.usable(input.hash, input.person) then
    return nil, 'invitation_ended'
  end
  site_invitations.spend(input.hash, input.person)
  return true
end)
