-- Records that a board is ready. A replacement takes over the slug, and the board that had it is deleted. If that
-- board has been deleted or cleared by another plan meanwhile, the replacement is deleted.
-- In: id, has_owner (which tells the main board's first plan from the one that gives it its owner).
local call = require('call')
local keys = require('keys')
local site_invitations = require('site_invitations')

return call.plain(function(input)
  local stored = redis.call('HGET', keys.plans, input.id)
  local plan = stored and cmsgpack.unpack(stored)
  if not plan or (plan.owner ~= nil) ~= input.has_owner then
    return true
  end
  redis.call('HDEL', keys.plans, input.id)
  local cleared = plan.origin.cleared
  if cleared and tonumber(redis.call('HGET', keys.slugs, plan.slug)) == cleared then
    redis.call('HSET', keys.slugs, plan.slug, input.id)
    redis.call('SADD', keys.being_deleted, cleared)
    site_invitations.follow(cleared, input.id)
  elseif cleared then
    redis.call('SADD', keys.being_deleted, input.id)
  end
  return true
end)
