-- Makes a member a judge or a plain member, or with `stranger` takes their membership away.
-- In: person, role. Refuses: no_such_member. Changes: board.
local board = require('board')
local call = require('call')
local keys = require('keys')

return call.once(function(input)
  local role = board.role(input.person)
  if not role or role == 'owner' then
    return nil, 'no_such_member'
  elseif input.role == 'stranger' then
    redis.call('HDEL', keys.roles, input.person)
  else
    redis.call('HSET', keys.roles, input.person, input.role)
  end
  board.revise(input.role == 'stranger' and board.settings().visibility == 'private')
  return true
end)
