-- An event's steps as they were prepared, with their details and pictures.
-- In: whether to add its invitations. Out: all of that, packed for add_programme.lua.
local board = require('board')
local call = require('call')
local keys = require('keys')
local programme = require('programme')

local OF_THE_EVENING = { 'open_at', 'paused_at', 'closed_at', 'reveals', 'spotlight', 'packet', 'revised', 'edited' }

return call.plain(function(with_invitations)
  local prepared = { steps = programme.steps(), last_id = redis.call('HGET', keys.root, 'steps'), pictures = {} }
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
  prepared.details = redis.call('HGETALL', keys.details)
  prepared.invitations = with_invitations and redis.call('HGETALL', keys.invitations) or {}
  return cmsgpack.pack(prepared)
end)
