-- In: likenesses of names. Out: { slug (the board's), members: { id, name } of each who has one of them }.
local board = require('board')
local bulk = require('bulk')
local call = require('call')
local keys = require('keys')

return call.plain(function(likenesses)
  local found = {}
  for _, person in ipairs(bulk.read('HMGET', keys.likenesses, likenesses)) do
    if person and board.role(person) then
      table.insert(found, { id = person, name = redis.call('HGET', keys.names, person) })
    end
  end
  return { slug = redis.call('HGET', keys.root, 'slug'), members = found }
end)
