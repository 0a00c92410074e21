-- Sends a recurring packet, unless another instance has. If the owner cannot pay, they are told, and this one is left out.
-- In: id, due_ms (when it was due), next_ms, packet (see packet_writes.lua). Changes: packets, people.
local board = require('board')
local call = require('call')
local inbox = require('inbox')
local keys = require('keys')
local packet_writes = require('packet_writes')

return call.plain(function(input)
  local appointment = 'recurring ' .. input.id
  if tonumber(redis.call('ZSCORE', keys.schedule, appointment)) ~= input.due_ms then
    return true
  end
  redis.call('ZADD', keys.schedule, input.next_ms, appointment)
  if board.stage().status == 'active' and not packet_writes.send(input.packet) then
    inbox.send(input.packet.sender, { kind = 'packet_unpaid', amount = input.packet.terms.pot.total })
  end
  return true
end)
