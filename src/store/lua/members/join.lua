-- Makes a person a member, unless they are one.
-- In: person (see board.admit), request, most (points that a board may have), added_by (a moderator, if any).
-- Out: the person's id, or for a repeated request that of the first. Refuses: name_taken, board_finished,
-- joining_closed.
local appearances = require('appearances')
local board = require('board')
local call = require('call')
local keys = require('keys')
local members = require('members')
local moderation = require('moderation')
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
    elseif board.settings().is_closed and not input.added_by then
      return nil, 'joining_closed'
    elseif is_look_alike or (holder and holder ~= person.id) then
      return nil, 'name_taken'
    end
    members.welcome(person, input.most)
    if input.added_by then
      moderation.log_and_tell(person.id, { by = input.added_by, act = 'add', person = person.id })
    end
    return person.id
  end)
end)
