-- A host gives a step its picture.
-- In: person, step, jpeg (in Base64), version (its hash). Refuses: not_member, forbidden, board_finished, not_found.
-- Changes: board.
local board = require('board')
local call = require('call')
local keys = require('keys')
local programme = require('programme')

return call.once(function(input)
  local refused = board.refusal(board.role(input.person), 'host')
  local step = programme.step(input.step)
  if refused or not step then
    return nil, refused or 'not_found'
  end
  redis.call('SET', keys.step_picture(step.id), input.jpeg)
  step.picture = input.version
  programme.save()
  return true
end)
