-- One step of listing the keys that a snapshot has set aside, which may have been deleted before a scan reached them.
-- In: id, cursor. Out: the next cursor, which is '0' at the end, and the keys' suffixes.
-- Refuses: changed_meanwhile.
local call = require('call')
local keys = require('keys')
local snapshot = require('snapshot')

return call.in_any_format(snapshot.guarding(function(input)
  local cursor, found = unpack(redis.call('HSCAN', keys.snapshot(input.id), input.cursor, 'COUNT', 1000))
  local suffixes = {}
  for index = 1, #found, 2 do
    suffixes[#suffixes + 1] = found[index] ~= keys.root and snapshot.suffix(found[index]) or nil
  end
  return { cursor, suffixes }
end))
