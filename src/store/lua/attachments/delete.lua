-- Its uploader or a moderator deletes a picture. Doing it again changes nothing.
-- In: person, id. Refuses: not_author.
local attachments = require('attachments')
local board = require('board')
local call = require('call')

return call.plain(function(input)
  local picture = attachments.load(input.id)
  if not picture then
    return true
  elseif picture.by ~= input.person and not board.moderates(board.role(input.person)) then
    return nil, 'not_author'
  end
  attachments.remove(input.id)
  return true
end)
