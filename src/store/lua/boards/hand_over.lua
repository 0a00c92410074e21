-- Gives a board its first owner, with the owner's settings and first points. Does nothing again.
-- In: claim { owner, settings }, points.
local board = require('board')
local call = require('call')
local keys = require('keys')
local ledger = require('ledger')

return call.plain(function(input)
  local owner = input.claim.owner
  if redis.call('HSETNX', keys.root, 'founder', owner.id) == 1 then
    board.admit(owner.id, owner.name)
    redis.call('HSET', keys.roles, owner.id, 'owner')
    board.configure(input.claim.settings)
    ledger.move('issue', input.points, nil, owner.id)
    ledger.save()
  end
  return true
end)
