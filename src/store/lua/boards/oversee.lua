-- The site's owner becomes one of those who run a board, whatever they were on it. The log says so.
-- In: person (see board.admit), is_overseeing. Changes: people, board.
local board = require('board')
local call = require('call')
local moderation = require('moderation')

return call.once(function(input)
  local id = input.person.id
  local role = board.role(id)
  if role == 'owner' or board.moderates(role) == input.is_overseeing then
    return true
  elseif input.is_overseeing then
    -- At an event, a co-host is in no draw.
    local new = board.is_event() and 'cohost' or 'moderator'
    board.admit(input.person, new)
    board.set_role(id, new)
  else
    board.set_role(id, nil)
  end
  moderation.log({ by = id, act = input.is_overseeing and 'appoint' or 'dismiss', person = id })
  board.revise(not input.is_overseeing)
  return true
end)
