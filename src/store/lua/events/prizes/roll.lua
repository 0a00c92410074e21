-- Sets names rolling on the projector, for a prepared prize. It is only a scene: draw.lua ends it.
-- In: person, request, seen, step, count (of the winners to come), names (one on each line).
-- Refuses: not_member, forbidden, board_finished, not_found, changed_meanwhile, request_conflict. Changes: board.
local board = require('board')
local call = require('call')
local keys = require('keys')
local programme = require('programme')
local requests = require('requests')
local steps = require('steps')

local function roll(input)
  local refused = board.refusal(board.role(input.person), 'host')
  local step = programme.step(input.step)
  if refused or not step then
    return nil, refused or 'not_found'
  elseif programme.has_changed(input.seen) then
    return nil, 'changed_meanwhile'
  end
  redis.call('SET', keys.rolling, input.names)
  steps.go(step)
  board.stage().rolling = input.count
  programme.save()
  return true
end

return call.once(requests.guarding(roll))
