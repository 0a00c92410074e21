-- An event's steps as they were prepared, with their details and pictures, and the board's own.
-- In: whether to add its invitations and webhooks. Out: all of that, packed for add_programme.lua.
local board = require('board')
local call = require('call')
local keys = require('keys')
local programme = require('programme')

local OF_THE_EVENING = {
  'open_at',
  'paused_at',
  'closed_at',
  'reveals',
  'spotlight',
  'presented',
  'presented_place',
  'packet',
  'revised',
  'edited',
}

-- A poll or a prize that was made up on the spot belongs to that evening, unless it is all that there is.
local function planned_steps()
  local planned = {}
  for _, step in ipairs(programme.steps()) do
    planned[#planned + 1] = not step.is_impromptu and step or nil
  end
  return #planned > 0 and planned or programme.steps()
end

local function read_webhooks()
  local all = {}
  for index, stored in ipairs(redis.call('HVALS', keys.webhooks)) do
    local webhook = cmsgpack.unpack(stored)
    all[index] = { webhook = webhook, top_ms = redis.call('ZSCORE', keys.schedule, 'top ' .. webhook.id) or nil }
  end
  return all
end

return call.plain(function(is_replacement)
  local prepared = { steps = planned_steps(), last_id = redis.call('HGET', keys.root, 'steps'), pictures = {} }
  for place, step in ipairs(prepared.steps) do
    for _, field in ipairs(OF_THE_EVENING) do
      step[field] = nil
    end
    step.voting = 'waiting'
    step.is_public = false
    step.hidden = step.starts_hidden or step.hidden
    prepared.pictures[place] = redis.call('GET', keys.step_picture(step.id))
  end
  prepared.name = board.settings().name
  prepared.look = redis.call('HGETALL', keys.look)
  prepared.details = redis.call('HGETALL', keys.details)
  prepared.invitations = is_replacement and redis.call('HGETALL', keys.invitations) or {}
  prepared.webhooks = is_replacement and read_webhooks() or {}
  return cmsgpack.pack(prepared)
end)
