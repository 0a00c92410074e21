-- One step of removing the pictures that no text shows. Out: whether more is due.
local attachments = require('attachments')
local call = require('call')

local STEP = 200

return call.plain(function()
  local ids = attachments.expired(STEP)
  for _, id in ipairs(ids) do
    attachments.remove(id)
  end
  return #ids == STEP
end)
