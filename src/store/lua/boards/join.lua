-- Makes a person a member and issues the welcome gift, unless they are a member already.
-- In: person { id, name }, most (points that a board may have).
local board = require('board')
local call = require('call')
local ledger = require('ledger')

return call.plain(function(input)
  if board.admit(input.person.id, input.person.name) then
    local gift = ledger.books().welcome_gift
    if gift > 0 and ledger.has_room(gift, input.most) then
      ledger.move('welcome', gift, nil, input.person.id)
      ledger.save()
    end
  end
  return true
end)
