-- In: person, secret (it takes effect if they have none; without it, theirs is revoked).
-- Out: the one that they now have, or nothing.
local call = require('call')
local keys = require('keys')

return call.once(function(input)
  if input.secret then
    redis.call('HSETNX', keys.feed_keys, input.person, input.secret)
  else
    redis.call('HDEL', keys.feed_keys, input.person)
  end
  return redis.call('HGET', keys.feed_keys, input.person) or ''
end)
