-- In: person, settings. Refuses: forbidden.
local board = require('board')
local call = require('call')

return call.once(function(input)
  if board.role(input.person) ~= 'owner' then
    return nil, 'forbidden'
  end
  board.configure(input.settings)
  return true
end)
