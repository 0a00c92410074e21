-- In: kind and hash, as for keep.lua. Out: the value, or nothing.
local call = require('call')
local keys = require('keys')

return call.plain(function(input)
  return redis.call('GET', keys[input.kind](input.hash)) or ''
end)
