-- Gives somebody the place that a link invites to. A link is one person for good, however many phones open it.
-- In: token, person (see board.admit; whom it becomes, if it is nobody yet), is_new (they exist only for this), most (points that a board
-- may have). Out: the invitation, with its person.
-- Refuses: invitation_ended, board_finished, host_cannot_join, banned, voting_closed. Changes: people, scores.
local board = require('board')
local call = require('call')
local changes = require('changes')
local keys = require('keys')
local members = require('members')
local programme = require('programme')

return call.once(function(input)
  local stored = redis.call('HGET', keys.invitations, input.token)
  if not stored then
    return nil, 'invitation_ended'
  end
  local invitation = cjson.decode(stored)
  local is_new = not invitation.person
  local person = invitation.person or input.person.id
  local role = board.role(person)
  programme.run_timers()
  if role == 'owner' or role == 'banned' then
    return nil, role == 'owner' and 'host_cannot_join' or 'banned'
  elseif is_new and board.stage().status ~= 'active' then
    return nil, 'board_finished'
  elseif is_new and invitation.step and programme.round(invitation.step).voting == 'closed' then
    return nil, 'voting_closed'
  end

  if is_new then
    invitation.person = person
    invitation.signs_in = input.is_new
    redis.call('HSET', keys.invitations, input.token, cjson.encode(invitation))
  end
  -- Somebody who has joined before keeps their name.
  local joiner = person == input.person.id and input.person or { id = person }
  if not invitation.step then
    board.admit(joiner, 'cohost')
    board.set_role(person, 'cohost')
  elseif is_new and not role and board.settings().joining == 'roster' then
    board.admit(joiner, 'panelist')
    board.set_role(person, 'panelist')
  elseif not role and (is_new or invitation.signs_in) then
    members.welcome(joiner, input.most)
  end
  if invitation.step and is_new then
    redis.call('SADD', keys.judges(invitation.step), person)
    changes.add('people', { person })
    changes.add('scores', {})
  end
  invitation.token = input.token
  return invitation
end)
