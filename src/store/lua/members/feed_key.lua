-- In: a person. Out: the secret of their own feed, or nothing.
local call = require('call')
local keys = require('keys')

return call.plain(function(person)
  return redis.call('HGET', keys.feed_keys, person) or ''
end)
