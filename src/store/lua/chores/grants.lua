-- One step of paying an issue to all members. Those who have left or are banned are skipped.
-- Out: whether more is due. Changes: points.
local bulk = require('bulk')
local call = require('call')
local changes = require('changes')
local keys = require('keys')
local ledger = require('ledger')

local STEP = 200

return call.plain(function()
  local stored = redis.call('LINDEX', keys.grants, 0)
  if not stored then
    return false
  end
  local grant = cmsgpack.unpack(stored)
  local people = redis.call('LRANGE', keys.members, grant.paid, math.min(grant.paid + STEP, grant.count) - 1)
  local roles = bulk.read('HMGET', keys.roles, people)
  ledger.load(people)

  -- Scripts do not roll back. The step is recorded first, so that no failure can have it paid again.
  redis.call('HINCRBY', keys.root, 'promised', 0 - #people * grant.amount)
  grant.paid = grant.paid + #people
  if grant.paid < grant.count then
    redis.call('LSET', keys.grants, 0, cmsgpack.pack(grant))
  else
    redis.call('LPOP', keys.grants)
    changes.add('points', {})
  end
  for index, role in ipairs(roles) do
    if role and role ~= 'banned' then
      ledger.move('issue', grant.amount, nil, people[index])
    end
  end
  ledger.save()
  return true
end)
