-- Keeps a snapshot that is waiting for its turn. If it has been lost, reading it will say so.
-- In: the backup's id.
local call = require('call')
local snapshot = require('snapshot')

return call.unguarded(function(id)
  snapshot.renew_lease(id)
  return true
end)
