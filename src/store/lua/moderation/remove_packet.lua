-- A moderator removes a packet: what is left goes back to its sender, and nobody sees its greeting.
-- Doing it again changes nothing.
-- In: person, packet, reason. Out: the refund. Refuses: not_member, banned, forbidden, not_found.
-- Changes: packets, articles.
local board = require('board')
local call = require('call')
local changes = require('changes')
local ledger = require('ledger')
local moderation = require('moderation')
local packets = require('packets')

return call.plain(function(input)
  local refused = board.refusal(board.role(input.person), 'moderators')
  -- A finished event's packets have all ended, but their greetings are still on show.
  if refused and refused ~= 'board_finished' then
    return nil, refused
  end
  local packet = packets.load(input.packet)
  if not packet then
    return nil, 'not_found'
  elseif not packet.removed then
    packets.remove(packet)
    ledger.save()
    moderation.log_and_tell(
      packet.sender,
      { by = input.person, act = 'remove', packet = packet.id, reason = input.reason }
    )
    changes.add('packets', { packet.id })
  end
  return packet.total - packet.paid
end)
