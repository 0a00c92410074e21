-- Makes a person a member and issues the welcome gift, unless they are a member already.
-- In: person { id, name }, most (points that a board may have).
local board = require('board')
local call = require('call')
local ledger = require('ledger')

return call.plain(function(input)
  if board.admit(input.person.id, input.person.name) then
    local books = ledger.books()
    if books.welcome_gift > 0 and books.issued + books.welcome_gift <= input.most then
      ledger.move('welcome', books.welcome_gift, nil, input.person.id)
      ledger.save()
    end
  end
  return true
end)
