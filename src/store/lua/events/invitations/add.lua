-- The owner invites a co-host, or a host a judge of a contest.
-- In: person, request, token, invitation { name, step (for a judge) }. Out: the token.
-- Refuses: not_member, forbidden, board_finished, not_an_event, no_round, request_conflict.
local board = require('board')
local call = require('call')
local keys = require('keys')
local programme = require('programme')
local requests = require('requests')

local function change(input)
  local step = input.invitation.step
  local refused = board.refusal(board.role(input.person), step and 'host' or 'owner')
  if refused then
    return nil, refused
  elseif not board.is_event() then
    return nil, 'not_an_event'
  elseif step and programme.round(step).kind ~= 'contest' then
    return nil, 'no_round'
  end
  redis.call('HSET', keys.invitations, input.token, cjson.encode(input.invitation))
  return input.token
end

return call.once(requests.guarding(change))
