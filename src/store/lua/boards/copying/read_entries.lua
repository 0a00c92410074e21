-- The next of the entries that hosts have prepared, exactly as they are stored. Those that a round sent on are not.
-- In: after (an id). Out: { entries (packed, for add_entries.lua), last (id looked at), has_more }.
local article_writes = require('article_writes')
local call = require('call')
local keys = require('keys')

local MOST_LOOKED_AT = 200
local MOST_BYTES = 1000000

return call.plain(function(after)
  local newest = tonumber(redis.call('HGET', keys.root, 'articles'))
  local entries = {}
  local id = after
  local bytes = 0
  while id < math.min(newest, after + MOST_LOOKED_AT) and bytes < MOST_BYTES do
    id = id + 1
    local stored = redis.call('HMGET', keys.article(id), 'prepared', 'status', 'copy_of', 'step', 'author')
    local is_prepared, status, copy_of, step, author = unpack(stored)
    -- A community has no rounds, and keeps what its owner wrote.
    is_prepared = is_prepared or (not step and author == redis.call('HGET', keys.root, 'founder'))
    if is_prepared and status ~= 'deleted' and not copy_of then
      local entry = article_writes.read_whole(id)
      entries[#entries + 1] = entry
      bytes = bytes + #(entry.content or '') + #(entry.jpeg or '')
    end
  end
  return { entries = cmsgpack.pack(entries), last = id, has_more = id < newest }
end)
