-- The sender ends a packet early, and takes back the rest. Closing it again changes nothing.
-- In: person, packet. Out: the refund. Refuses: not_found, not_sender, packet_empty.
-- Changes: packets, articles.
local call = require('call')
local changes = require('changes')
local ledger = require('ledger')
local packets = require('packets')

return call.plain(function(input)
  local packet = packets.load(input.packet)
  if not packet then
    return nil, 'not_found'
  elseif packet.sender ~= input.person then
    return nil, 'not_sender'
  elseif packet.state == 'empty' then
    return nil, 'packet_empty'
  elseif packet.state == 'open' then
    packets.finish(packet)
    ledger.save()
    changes.add('packets', { packet.id })
  end
  return packet.total - packet.paid
end)
