-- Gives a copy of an event its programme, which is ARGV[2], unless it has one: see read_programme.lua.
local bulk = require('bulk')
local call = require('call')
local keys = require('keys')
local programme = require('programme')
local steps = require('steps')

local function add_webhooks(all)
  for _, kept in ipairs(all) do
    local id = kept.webhook.id
    if redis.call('HSETNX', keys.webhooks, id, cmsgpack.pack(kept.webhook)) == 1 then
      redis.call('HSET', keys.root, 'webhooks', math.max(id, redis.call('HGET', keys.root, 'webhooks') or 0))
      if kept.top_ms then
        redis.call('ZADD', keys.schedule, kept.top_ms, 'top ' .. id)
      end
    end
  end
end

return call.plain(function()
  local prepared = cmsgpack.unpack(ARGV[2])
  for field, contents in pairs(bulk.fields(prepared.look)) do
    redis.call('HSETNX', keys.look, field, contents)
  end
  add_webhooks(prepared.webhooks)
  if #programme.steps() > 0 or #prepared.steps == 0 then
    return true
  end
  for place, step in ipairs(prepared.steps) do
    table.insert(programme.steps(), step)
    if prepared.pictures[place] then
      redis.call('SET', keys.step_picture(step.id), prepared.pictures[place])
    end
  end
  for token, stored in pairs(bulk.fields(prepared.invitations)) do
    local invitation = cjson.decode(stored)
    invitation.person = nil
    redis.call('HSET', keys.invitations, token, cjson.encode(invitation))
  end
  bulk.write('HSET', keys.details, prepared.details)
  redis.call('HSET', keys.root, 'steps', prepared.last_id)
  steps.follow_the_name(prepared.name)
  steps.open_at_the_start(prepared.steps[1])
  steps.rewind()
  programme.save()
  return true
end)
