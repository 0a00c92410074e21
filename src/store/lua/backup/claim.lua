-- Takes a store that nobody has an account in for a restore. Without its format, the site shuts every
-- other script out. `restoring` is the highest board that may have keys, so that a restore that is cut
-- short can be cleared away. The restore calls this again to keep its lease.
-- In: id, boards (the highest in the backup). Out: the highest board to clear.
-- Refuses: board_in_use, changed_meanwhile (another backup or restore has the store).
local call = require('call')
local keys = require('keys')
local snapshot = require('snapshot')

return call.unguarded(function(input)
  local people, boards, restoring = unpack(redis.call('HMGET', keys.root, 'people', 'boards', 'restoring'))
  if (tonumber(people) or 0) > 0 then
    return nil, 'board_in_use'
  elseif not snapshot.take_lease(input.id) then
    return nil, 'changed_meanwhile'
  end
  local in_use = tonumber(restoring or boards) or 0
  redis.call('DEL', keys.root)
  redis.call('HSET', keys.root, 'restoring', math.max(in_use, input.boards))
  return in_use
end)
