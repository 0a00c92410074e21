-- Records that a board is ready. An heir takes over the slug, and the board that had it is doomed.
-- In: id, code (which tells this plan from a later one for the same board).
local call = require('call')
local keys = require('keys')

return call.plain(function(input)
  local stored = redis.call('HGET', keys.founding, input.id)
  local plan = stored and cmsgpack.unpack(stored)
  if plan and plan.code == input.code then
    redis.call('HDEL', keys.founding, input.id)
    if plan.heir_of and tonumber(redis.call('HGET', keys.slugs, plan.slug)) == plan.heir_of then
      redis.call('HSET', keys.slugs, plan.slug, input.id)
      redis.call('SADD', keys.doomed, plan.heir_of)
    elseif plan.heir_of then
      redis.call('SADD', keys.doomed, input.id)
    end
  end
  return true
end)
