-- In: first (a place in Top, from 0), count. Out: the ids from there on.
local call = require('call')
local rankings = require('rankings')

return call.plain(function(input)
  local ids = redis.call('ZRANGE', rankings.key('top'), input.first, input.first + input.count - 1)
  for index, member in ipairs(ids) do
    ids[index] = rankings.id(member)
  end
  return ids
end)
