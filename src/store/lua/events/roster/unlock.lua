-- Forgets the wrong guesses at a row.
-- In: its loose key.
local call = require('call')
local keys = require('keys')

return call.plain(function(key)
  redis.call('DEL', keys.misses(key))
  return true
end)
