-- Gives a copy of an event some of its entries, which are ARGV[2]: see read_entries.lua. Those that it has been
-- given already are skipped.
local article_writes = require('article_writes')
local call = require('call')
local keys = require('keys')
local programme = require('programme')

return call.plain(function()
  local last_copied = tonumber(redis.call('HGET', keys.root, 'last_copied')) or 0
  for _, entry in ipairs((cmsgpack.unpack(ARGV[2]))) do
    local round = programme.round_meant(entry.step)
    if entry.id > last_copied and round then
      redis.call('HSET', keys.root, 'last_copied', entry.id)
      entry.author = redis.call('HGET', keys.root, 'founder')
      article_writes.add_copy(entry, round)
    end
  end
  return true
end)
