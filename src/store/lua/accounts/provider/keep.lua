-- Keeps something for a few minutes. In: kind (`ticket` or `confirmed`: see keys.lua), hash, value, seconds.
local call = require('call')
local keys = require('keys')

return call.plain(function(input)
  redis.call('SET', keys[input.kind](input.hash), input.value, 'EX', input.seconds)
  return true
end)
