-- In: step, viewer. Out: its picture, in Base64. Refuses: not_found.
local board = require('board')
local call = require('call')
local keys = require('keys')
local programme = require('programme')

return call.plain(function(input)
  local may_see = not programme.is_backstage(input.step) or board.hosts(board.role(input.viewer))
  local jpeg = may_see and redis.call('GET', keys.step_picture(input.step))
  if not jpeg then
    return nil, 'not_found'
  end
  return jpeg
end)
