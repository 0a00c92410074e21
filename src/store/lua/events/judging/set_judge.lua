-- A host names a member as a judge of a contest, or no longer. A former judge's scores are kept, and do not count.
-- In: by, step, person, is_judge. Refuses: not_member, forbidden, board_finished, no_round, no_such_member,
-- voting_closed. Changes: people, scores.
local board = require('board')
local call = require('call')
local changes = require('changes')
local keys = require('keys')
local programme = require('programme')

return call.once(function(input)
  programme.run_timers()
  local round = programme.round_meant(input.step)
  local refused = board.refusal(board.role(input.by), 'host')
  if refused then
    return nil, refused
  elseif not round or round.kind ~= 'contest' then
    return nil, 'no_round'
  elseif input.is_judge and board.refusal(board.role(input.person), 'members') then
    return nil, 'no_such_member'
  elseif round.voting == 'closed' then
    return nil, 'voting_closed'
  end
  redis.call(input.is_judge and 'SADD' or 'SREM', keys.judges(round.id), input.person)
  changes.add('people', { input.person })
  changes.add('scores', {})
  return true
end)
