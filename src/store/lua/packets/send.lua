-- Moves points from a sender into a new packet, already split.
-- In: sender, request, terms { pot, greeting, lifetime }, seed, shares, luckiest (a position).
-- Out: the packet's id. Refuses: not_member, insufficient_points, request_conflict. Changes: packets.
local board = require('board')
local bulk = require('bulk')
local call = require('call')
local changes = require('changes')
local clock = require('clock')
local keys = require('keys')
local ledger = require('ledger')
local requests = require('requests')

local function send(input)
  local terms, total = input.terms, input.terms.pot.total
  if not board.role(input.sender) then
    return nil, 'not_member'
  elseif ledger.wallet(input.sender).balance < total then
    return nil, 'insufficient_points'
  end

  local id, expires_ms = redis.call('HINCRBY', keys.root, 'packets', 1), clock.ms + terms.lifetime * 1000
  -- stylua: ignore
  redis.call('HSET', keys.packet(id), 'sender', input.sender, 'total', total, 'shares', #input.shares,
    'seed', input.seed, 'luckiest', input.luckiest, 'opens_ms', clock.ms, 'expires_ms', expires_ms,
    'state', 'open', 'taken', 0, 'paid', 0)
  if terms.greeting then
    redis.call('HSET', keys.packet(id), 'greeting', terms.greeting)
  end
  bulk.write('RPUSH', keys.shares(id), input.shares)
  redis.call('ZADD', keys.open_packets, id, id)
  redis.call('ZADD', keys.expiries, expires_ms, id)
  ledger.move('send', total, input.sender, nil, id)
  ledger.save()
  changes.add('packets', { id })
  return id
end

return call.once(function(input)
  return requests.once(input.sender, input.request, function()
    return send(input)
  end)
end)
