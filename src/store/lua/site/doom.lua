-- Frees a board's slug, and records that its keys are to be removed.
-- In: slug, id.
local call = require('call')
local keys = require('keys')

return call.plain(function(input)
  if tonumber(redis.call('HGET', keys.slugs, input.slug)) == input.id then
    redis.call('HDEL', keys.slugs, input.slug)
    redis.call('SADD', keys.doomed, input.id)
  end
  return true
end)
