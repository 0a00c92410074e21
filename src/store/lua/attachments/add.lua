-- A member uploads a picture. The same one again takes no more room.
-- In: person, id, jpeg (in Base64), bytes, quota (in bytes).
-- Refuses: not_member, banned, forbidden, board_finished, no_room_for_pictures, posting_limit.
local allowance = require('allowance')
local attachments = require('attachments')
local board = require('board')
local call = require('call')
local clock = require('clock')
local keys = require('keys')

local function may_write(role)
  local settings = board.settings()
  return board.is_among(role, settings.posting) or board.is_among(role, settings.commenting)
end

return call.once(function(input)
  local role = board.acting_roles({ input.person })[1]
  local refused = board.refusal(role, 'members')
  local used = tonumber(redis.call('HGET', keys.root, 'attachment_bytes')) or 0
  if refused then
    return nil, refused
  elseif not may_write(role) then
    return nil, 'forbidden'
  elseif attachments.load(input.id) then
    attachments.note_if_unused(input.id)
    return true
  elseif used + input.bytes > input.quota then
    return nil, 'no_room_for_pictures'
  elseif not allowance.spend('picture', input.person, role) then
    return nil, 'posting_limit'
  end
  redis.call('SET', keys.attachment(input.id), input.jpeg)
  redis.call('HSET', keys.attachments, input.id, cmsgpack.pack({ by = input.person, bytes = input.bytes }))
  redis.call('HINCRBY', keys.root, 'attachment_bytes', input.bytes)
  redis.call('ZADD', keys.attachment_times, clock.seconds, input.id)
  redis.call('ZADD', keys.own_attachments(input.person), clock.seconds, input.id)
  attachments.note_if_unused(input.id)
  return true
end)
