-- Records a prize draw that the server has worked out from the seed that was committed to.
-- In: person, request, seen, number, prize and candidates (both JSON), next_seed. If it could not be
-- drawn, `otherwise` says why: a repeat must be recognised before that is answered.
-- Out: its number. Refuses: not_member, forbidden, board_finished, changed_meanwhile,
-- request_conflict. Changes: prizes, board.
local board = require('board')
local call = require('call')
local changes = require('changes')
local keys = require('keys')
local requests = require('requests')

return call.once(function(input)
  return requests.once(input.person, input.request, function()
    local refused = board.refusal(board.role(input.person), 'host')
    if refused then
      return nil, refused
    elseif board.stage_has_changed(input.seen) then
      return nil, 'changed_meanwhile'
    elseif not input.prize then
      return nil, input.otherwise
    elseif redis.call('LLEN', keys.prizes) + 1 ~= input.number then
      return nil, 'changed_meanwhile'
    end
    redis.call('RPUSH', keys.prizes, input.prize)
    redis.call('SET', keys.candidates(input.number), input.candidates)
    redis.call('HSET', keys.root, 'prize_seed', input.next_seed)
    board.stage().scene = 'prize'
    board.save_stage()
    changes.add('prizes', {})
    return input.number
  end)
end)
