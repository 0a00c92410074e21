-- Letting people in.
local board = require('board')
local ledger = require('ledger')

local members = {}

-- Makes a person { id, name, likeness } a member, with the welcome gift if they never were one.
-- `most` is the points that a board may have.
function members.welcome(person, most)
  if board.admit(person, 'member') then
    local gift = ledger.books().welcome_gift
    if gift > 0 and ledger.has_room(gift, most) then
      ledger.move('welcome', gift, nil, person.id)
      ledger.save()
    end
  end
end

return members
