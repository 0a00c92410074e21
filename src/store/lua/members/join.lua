-- Makes a person a member, unless they are one.
-- In: person (see board.admit), request, most (points that a board may have).
-- Out: the person's id, or for a repeated request that of the first. Refuses: name_taken, board_finished.
local appearances = require('appearances')
local board = require('board')
local call = require('call')
local keys = require('keys')
local members = require('members')
local requests = require('requests')

return call.plain(function(input)
  local person = input.person
  return requests.once('guest', input.request, function()
    if board.role(person.id) then
      return person.id
    end
    local holder = redis.call('HGET', keys.likenesses, person.likeness)
    local is_look_alike = not holder and person.is_nickname and appearances.are_taken(person.appearances)
    local refused = board.refusal('member', 'members')
    if refused then
      return nil, refused
    elseif is_look_alike or (holder and holder ~= person.id) then
      return nil, 'name_taken'
    end
    members.welcome(person, input.most)
    return person.id
  end)
end)
