-- Gives a new board its id, and records its plan: see creating.rs. Without a slug it is known by its
-- id. A replacement's slug stays with the board that is being cleared until the replacement is ready.
-- In: request, plan. Out: the slug and the id. Refuses: forbidden, slug_taken, request_conflict.
local call = require('call')
local keys = require('keys')
local requests = require('requests')

local function plan_board(plan)
  local owner = plan.owner.id
  local id = redis.call('HGET', keys.root, 'boards') + 1
  plan.slug = plan.slug ~= '' and plan.slug or tostring(id)
  if not plan.origin.cleared then
    if redis.call('HGET', keys.root, 'owner') ~= owner and redis.call('SISMEMBER', keys.hosts, owner) == 0 then
      return nil, 'forbidden'
    elseif redis.call('HSETNX', keys.slugs, plan.slug, id) == 0 then
      return nil, 'slug_taken'
    end
  end
  redis.call('HSET', keys.root, 'boards', id)
  redis.call('HSET', keys.plans, id, cmsgpack.pack(plan))
  return { plan.slug, id }
end

return call.once(function(input)
  local planned, refused = requests.once(input.plan.owner.id, input.request, function()
    return plan_board(input.plan)
  end)
  -- Format 1 remembered only the slug of a request.
  if type(planned) == 'string' then
    return { planned, tonumber(redis.call('HGET', keys.slugs, planned)) or 0 }
  end
  return planned, refused
end)
