-- The owner issues points to a member.
-- In: owner, request, to, amount, most (that a board may have).
-- Refuses: forbidden, no_such_member, too_many_points, request_conflict.
local board = require('board')
local call = require('call')
local changes = require('changes')
local ledger = require('ledger')
local requests = require('requests')

local function issue(input)
  if board.role(input.owner) ~= 'owner' then
    return nil, 'forbidden'
  elseif not board.role(input.to) then
    return nil, 'no_such_member'
  elseif ledger.books().issued + input.amount > input.most then
    return nil, 'too_many_points'
  end
  ledger.move('issue', input.amount, nil, input.to)
  ledger.save()
  changes.add('points', { 1 })
  return true
end

return call.once(function(input)
  return requests.once(input.owner, input.request, function()
    return issue(input)
  end)
end)
