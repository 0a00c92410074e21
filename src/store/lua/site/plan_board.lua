-- Gives a new board its id, and records its plan: see founding.rs. Without a slug it is known by its
-- id. An heir's slug stays with the board that it replaces until the heir is ready.
-- In: request, plan. Out: the slug. Refuses: forbidden, slug_taken, request_conflict.
local call = require('call')
local keys = require('keys')
local requests = require('requests')

local function plan_board(plan)
  local owner, id = plan.owner.id, redis.call('HGET', keys.root, 'boards') + 1
  plan.slug = plan.slug ~= '' and plan.slug or tostring(id)
  if not plan.heir_of then
    if redis.call('HGET', keys.root, 'owner') ~= owner and redis.call('SISMEMBER', keys.hosts, owner) == 0 then
      return nil, 'forbidden'
    elseif redis.call('HSETNX', keys.slugs, plan.slug, id) == 0 then
      return nil, 'slug_taken'
    end
  end
  redis.call('HSET', keys.root, 'boards', id)
  redis.call('HSET', keys.founding, id, cmsgpack.pack(plan))
  return plan.slug
end

return call.once(function(input)
  return requests.once(input.plan.owner.id, input.request, function()
    return plan_board(input.plan)
  end)
end)
