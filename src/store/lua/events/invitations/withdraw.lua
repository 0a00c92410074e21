-- Ends a link, and the place of whoever has accepted it. Doing it again changes nothing.
-- In: person, token. Refuses: not_member, forbidden, board_finished, voting_closed. Changes: people, scores, board.
local board = require('board')
local call = require('call')
local changes = require('changes')
local keys = require('keys')
local programme = require('programme')

return call.once(function(input)
  local stored = redis.call('HGET', keys.invitations, input.token)
  local invitation = stored and cjson.decode(stored) or {}
  local refused = board.refusal(board.role(input.person), (invitation.step or not stored) and 'host' or 'owner')
  programme.run_timers()
  if refused then
    return nil, refused
  elseif invitation.step and invitation.person and programme.round(invitation.step).voting == 'closed' then
    return nil, 'voting_closed'
  end

  redis.call('HDEL', keys.invitations, input.token)
  if invitation.step and invitation.person then
    redis.call('SREM', keys.judges(invitation.step), invitation.person)
    changes.add('people', { invitation.person })
    changes.add('scores', {})
  elseif board.role(invitation.person) == 'cohost' then
    -- Where a roster says who votes, they were never a guest.
    local is_guest = board.settings().joining ~= 'roster'
    board.set_role(invitation.person, is_guest and 'member' or nil)
    board.revise(board.settings().visibility == 'private')
  end
  return true
end)
