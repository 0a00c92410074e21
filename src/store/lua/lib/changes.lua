-- What has changed on a board. An entry only names things; frame.lua reads their present state.
local keys = require('keys')
local streams = require('streams')

-- A second or two at the highest rate of writes. A follower that is further behind starts afresh.
local KEPT = '5000'

local changes = {}

-- `kind` is one of those in frame.lua. Returns the change's number.
function changes.add(kind, ids)
  local id = redis.call('XADD', keys.changes, 'MAXLEN', '~', KEPT, streams.NEXT, kind, cmsgpack.pack(ids))
  return streams.number(id)
end

-- `id` is an article's, or minus a comment's. What is new needs no telling.
function changes.tell_search(id)
  redis.call('ZADD', keys.edits, redis.call('HINCRBY', keys.root, 'edits', 1), id)
end

function changes.latest()
  return streams.latest(keys.changes)
end

-- For a new board that takes the place of one whose last change had this number.
function changes.go_on_from(last)
  redis.call('XADD', keys.changes, streams.id(last + 1), 'board', cmsgpack.pack({}))
  redis.call('HSET', keys.root, 'first_change', last + 1)
end

-- Whether the change numbered `revised` came after what a command's sender had `seen`. Either may be missing.
-- Whoever last saw the board that this one has replaced has seen nothing of it.
function changes.is_unseen(revised, seen)
  return seen ~= nil and (tonumber(revised or redis.call('HGET', keys.root, 'first_change')) or 0) > seen
end

return changes
