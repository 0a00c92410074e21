-- In: person, cursor (of a scan). Out: the next cursor, and some comments of others that they have voted for.
local call = require('call')
local keys = require('keys')

return call.plain(function(input)
  local cursor, ids = unpack(redis.call('SSCAN', keys.comment_votes(input.person), input.cursor, 'COUNT', 1000))
  for index, id in ipairs(ids) do
    ids[index] = tonumber(id)
  end
  return { cursor, ids }
end)
