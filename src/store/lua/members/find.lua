-- In: a name's likeness. Out: the member. Refuses: no_such_member.
local board = require('board')
local call = require('call')
local keys = require('keys')

return call.plain(function(likeness)
  local person = redis.call('HGET', keys.likenesses, likeness)
  if not board.role(person) then
    return nil, 'no_such_member'
  end
  return person
end)
