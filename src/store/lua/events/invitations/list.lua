-- Out: each { token, name, step, person (once it has been accepted) }.
local bulk = require('bulk')
local call = require('call')
local keys = require('keys')

return call.plain(function()
  local invitations = {}
  for token, stored in pairs(bulk.fields(redis.call('HGETALL', keys.invitations))) do
    local invitation = cjson.decode(stored)
    invitation.token = token
    invitations[#invitations + 1] = invitation
  end
  return invitations
end)
