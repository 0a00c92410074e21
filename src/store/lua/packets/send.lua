-- Sends a red packet.
-- In: request, packet (see packet_writes.lua).
-- Out: the packet's id. Refuses: not_member, forbidden, board_finished, not_found (the article),
-- bad_opening_time, insufficient_points, request_conflict. Changes: packets, articles, people, board.
local board = require('board')
local call = require('call')
local packet_writes = require('packet_writes')
local programme = require('programme')
local requests = require('requests')

local function send(packet)
  local role = board.role(packet.sender)
  local refused = board.refusal(role, board.settings().giving)
  if refused then
    return nil, refused
  elseif not (packet.terms.rain and board.hosts(role) and board.is_event()) then
    return packet_writes.send(packet)
  end
  local id, failure = packet_writes.start_rain(packet)
  if id then
    programme.save()
  end
  return id, failure
end

return call.once(function(input)
  return requests.once(input.packet.sender, input.request, function()
    return send(input.packet)
  end)
end)
