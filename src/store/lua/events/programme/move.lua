-- A host moves a step.
-- In: person, step, position (from 1). Refuses: not_member, forbidden, board_finished, not_found. Changes: board.
local board = require('board')
local call = require('call')
local programme = require('programme')
local steps = require('steps')

return call.once(function(input)
  local refused = board.refusal(board.role(input.person), 'host')
  local step, place = programme.step(input.step)
  if refused or not step then
    return nil, refused or 'not_found'
  end
  local order = programme.steps()
  table.remove(order, place)
  table.insert(order, math.min(input.position, #order + 1), step)
  steps.rewind()
  programme.save()
  return true
end)
