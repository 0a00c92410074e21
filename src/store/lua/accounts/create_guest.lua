-- Creates a person who has no account, and counts on one board only.
-- In: name, board. Out: their id.
local call = require('call')
local clock = require('clock')
local keys = require('keys')

return call.once(function(input)
  local id = tostring(redis.call('HINCRBY', keys.root, 'people', 1))
  redis.call('HSET', keys.person(id), 'name', input.name, 'created_at', clock.seconds, 'guest_of', input.board)
  return id
end)
