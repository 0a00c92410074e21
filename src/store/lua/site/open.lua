-- Founds the site if the store is empty, and says how it stands.
-- In: format, main (a slug). Out: { format, main (its board's id), claim }.
local call = require('call')
local keys = require('keys')

return call.plain(function(input)
  if redis.call('HSETNX', keys.root, 'format', input.format) == 1 then
    redis.call('HSET', keys.slugs, input.main, redis.call('HINCRBY', keys.root, 'boards', 1))
  end
  local claim = redis.call('HGET', keys.root, 'claim')
  return {
    format = tonumber(redis.call('HGET', keys.root, 'format')),
    main = tonumber(redis.call('HGET', keys.slugs, input.main)),
    claim = claim and cmsgpack.unpack(claim) or nil,
  }
end)
