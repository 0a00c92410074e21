-- Gives the site its owner, and spends all owner links. The main board is in another slot, so handing
-- it over is recorded as a plan.
-- In: token_hash, plan, is_for_events. Refuses: owner_link_spent.
local call = require('call')
local keys = require('keys')

return call.once(function(input)
  if redis.call('SISMEMBER', keys.owner_links, input.token_hash) == 0 then
    return nil, 'owner_link_spent'
  end
  redis.call('DEL', keys.owner_links)
  redis.call('HSET', keys.root, 'owner', input.plan.owner.id)
  if input.is_for_events then
    redis.call('HSET', keys.root, 'is_for_events', 1)
  end
  redis.call('HSET', keys.plans, redis.call('HGET', keys.slugs, input.plan.slug), cmsgpack.pack(input.plan))
  return true
end)
