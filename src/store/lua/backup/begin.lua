-- Starts a snapshot of the root.
-- In: the backup's id. Out: the Redis process that has the root, or an empty text if another backup has it.
local call = require('call')
local snapshot = require('snapshot')

return call.in_any_format(function(id)
  if not snapshot.take_lease(id) then
    return ''
  end
  snapshot.begin(id)
  return 'process ' .. snapshot.process()
end)
