-- What has changed on a board. An entry only names things; frame.lua reads their present state.
local keys = require('keys')
local streams = require('streams')

-- A second or two at the highest rate of writes. A follower that is further behind starts afresh.
local KEPT = 5000

local changes = {}

-- `kind` is one of those in frame.lua. Returns the change's number.
function changes.add(kind, ids)
  local id = redis.call('XADD', keys.changes, 'MAXLEN', '~', KEPT, streams.NEXT, kind, cmsgpack.pack(ids))
  return streams.number(id)
end

function changes.latest()
  return streams.latest(keys.changes)
end

-- Whether the change numbered `revised` came after what a command's sender had `seen`. Either may be missing.
function changes.is_unseen(revised, seen)
  return seen ~= nil and (tonumber(revised) or 0) > seen
end

return changes
