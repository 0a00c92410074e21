-- Out: the invitations that can still be used, each with its hash as `id`, the last to end first.
local call = require('call')
local keys = require('keys')
local site_invitations = require('site_invitations')

local MOST = 1000

return call.plain(function()
  local found = {}
  for _, hash in ipairs(redis.call('ZRANGE', keys.open_invitations, 0, MOST - 1, 'REV')) do
    local invitation = site_invitations.usable(hash)
    if invitation then
      invitation.id = hash
      invitation.by_name = redis.call('HGET', keys.person(invitation.by), 'name') or nil
      table.insert(found, invitation)
    end
  end
  return found
end)
