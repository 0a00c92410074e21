-- Its uploader or a moderator deletes a picture. Doing it again changes nothing.
-- In: person, id. Refuses: not_author, locked (while a report of it is open).
local attachments = require('attachments')
local board = require('board')
local call = require('call')
local keys = require('keys')

local function is_reported(id)
  for _, text in ipairs(redis.call('SMEMBERS', keys.attachment_uses(id))) do
    if string.find(text, '^report ') then
      return true
    end
  end
  return false
end

return call.plain(function(input)
  local picture = attachments.load(input.id)
  local moderates = board.moderates(board.role(input.person))
  if not picture then
    return true
  elseif not moderates and picture.by ~= input.person then
    return nil, 'not_author'
  elseif not moderates and is_reported(input.id) then
    return nil, 'locked'
  end
  attachments.remove(input.id)
  return true
end)
