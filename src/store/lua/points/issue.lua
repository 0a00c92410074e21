-- The owner issues points to a member, or without `to`, to each who is not banned. That can be too
-- many for one script, so it is recorded as a grant, which chores/grants.lua pays in steps.
-- In: owner, request, to, amount, most (that a board may have). Out: how many get it.
-- Refuses: not_member, forbidden, board_finished, no_such_member, too_many_points, request_conflict.
-- Changes: points.
local board = require('board')
local call = require('call')
local changes = require('changes')
local keys = require('keys')
local ledger = require('ledger')
local requests = require('requests')

local function issue(input)
  local count = input.to and 1 or redis.call('LLEN', keys.members)
  local refused = board.refusal(board.role(input.owner), 'owner')
  if refused then
    return nil, refused
  elseif input.to and not board.role(input.to) then
    return nil, 'no_such_member'
  elseif not ledger.has_room(count * input.amount, input.most) then
    return nil, 'too_many_points'
  end

  if input.to then
    ledger.move('issue', input.amount, nil, input.to)
    ledger.save()
    changes.add('points', {})
  else
    redis.call('HINCRBY', keys.root, 'promised', count * input.amount)
    redis.call('RPUSH', keys.grants, cmsgpack.pack({ amount = input.amount, count = count, paid = 0 }))
  end
  return input.to and 1 or board.headcount()
end

return call.once(function(input)
  return requests.once(input.owner, input.request, function()
    return issue(input)
  end)
end)
