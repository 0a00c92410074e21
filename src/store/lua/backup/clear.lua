-- One step of emptying a root for a restore.
-- In: a scan's cursor. Out: the next, which is '0' at the end.
local call = require('call')
local keys = require('keys')
local snapshot = require('snapshot')

return call.unguarded(function(cursor)
  if keys.is_board then
    redis.call('DEL', keys.root)
  end
  local next_cursor, found = unpack(redis.call('SCAN', cursor, 'MATCH', keys.root .. ':*', 'COUNT', 2000))
  for _, key in ipairs(found) do
    if snapshot.covers(key) then
      redis.call('UNLINK', key)
    end
  end
  return next_cursor
end)
