-- Records a prize draw that the server has worked out from the seed that was committed to.
-- In: person, request, seen, step, number, prize and candidates (both JSON), next_seed, seconds_to_show.
-- Out: its number. Refuses: not_member, forbidden, board_finished, changed_meanwhile,
-- request_conflict. Changes: prizes, board.
local board = require('board')
local call = require('call')
local changes = require('changes')
local clock = require('clock')
local keys = require('keys')
local programme = require('programme')
local requests = require('requests')
local steps = require('steps')

local function draw(input)
  local refused = board.refusal(board.role(input.person), 'host')
  if refused then
    return nil, refused
  elseif programme.has_changed(input.seen) then
    return nil, 'changed_meanwhile'
  elseif redis.call('LLEN', keys.prizes) + 1 ~= input.number then
    return nil, 'changed_meanwhile'
  end
  redis.call('RPUSH', keys.prizes, input.prize)
  redis.call('SET', keys.candidates(input.number), input.candidates)
  redis.call('HSET', keys.root, 'prize_seed', input.next_seed)
  local step = programme.step(input.step)
  if step and not step.is_public then
    steps.go(step)
  end
  board.stage().scene = 'prize'
  board.stage().prize = step and step.id
  board.stage().rolling = nil
  board.stage().drawn_at = clock.seconds
  board.stage().winners_shown_at = input.seconds_to_show > 0 and clock.seconds + input.seconds_to_show or nil
  redis.call('UNLINK', keys.rolling)
  programme.save()
  changes.add('prizes', {})
  return input.number
end

return call.once(requests.guarding(draw))
