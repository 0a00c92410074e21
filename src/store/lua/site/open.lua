-- Founds the site if the store is empty, with a plan for its main board.
-- In: format, plan. Out: the store's format.
local call = require('call')
local keys = require('keys')

return call.plain(function(input)
  if redis.call('HSETNX', keys.root, 'format', input.format) == 1 then
    local id = redis.call('HINCRBY', keys.root, 'boards', 1)
    redis.call('HSET', keys.slugs, input.plan.slug, id)
    redis.call('HSET', keys.founding, id, cmsgpack.pack(input.plan))
  end
  return tonumber(redis.call('HGET', keys.root, 'format'))
end)
