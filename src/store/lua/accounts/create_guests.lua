-- Creates people who have no account, and count on one board only.
-- In: names, board, is_numbered (each name is followed by its person's id). Out: each { id, name }.
local call = require('call')
local clock = require('clock')
local keys = require('keys')

return call.once(function(input)
  local guests = {}
  for index, name in ipairs(input.names) do
    local id = tostring(redis.call('HINCRBY', keys.root, 'people', 1))
    local guest = { id = id, name = input.is_numbered and name .. ' ' .. id or name }
    redis.call('HSET', keys.person(id), 'name', guest.name, 'created_at', clock.seconds, 'guest_of', input.board)
    guests[index] = guest
  end
  return guests
end)
