-- One step of listing the keys that exist in the root's Redis. A key may be listed more than once.
-- In: id, pattern, cursor. Out: the next cursor, which is '0' at the end, and the keys.
-- Refuses: changed_meanwhile.
local call = require('call')
local snapshot = require('snapshot')

return call.in_any_format(snapshot.guarding(function(input)
  return redis.call('SCAN', input.cursor, 'MATCH', input.pattern, 'COUNT', 2000)
end))
