-- Founds the site if the store is empty, with a plan for its main board.
-- In: format, plan.
local call = require('call')
local keys = require('keys')

return call.unguarded(function(input)
  if redis.call('EXISTS', keys.root) == 0 then
    redis.call('HSET', keys.root, 'format', input.format)
    local id = redis.call('HINCRBY', keys.root, 'boards', 1)
    redis.call('HSET', keys.slugs, input.plan.slug, id)
    redis.call('HSET', keys.founding, id, cmsgpack.pack(input.plan))
  end
  return true
end)
