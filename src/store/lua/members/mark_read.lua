-- In: person, number (of the last note that they have seen). Changes: people.
local call = require('call')
local inbox_notes = require('inbox_notes')

return call.once(function(input)
  local later = 0
  for _, note in ipairs(inbox_notes.unread(input.person)) do
    if note.number > input.number then
      later = later + 1
    end
  end
  inbox_notes.set_unread(input.person, later)
  return true
end)
