-- Replaces the roster with one that the server has merged. Rows keep their numbers, and so their claims.
-- In: version (that was merged with), json, labels (of the key and secret columns),
-- seats { key, secret, row, name, likeness }. Refuses: changed_meanwhile. Changes: board.
local board = require('board')
local bulk = require('bulk')
local call = require('call')
local keys = require('keys')

return call.once(function(input)
  if tonumber(redis.call('HGET', keys.root, 'roster_version')) ~= input.version then
    return nil, 'changed_meanwhile'
  end
  local seats, claims = {}, bulk.fields(redis.call('HGETALL', keys.claims))
  for index, seat in ipairs(input.seats) do
    seats[2 * index - 1], seats[2 * index] = seat.key, cmsgpack.pack(seat)
    local person = claims[tostring(seat.row)]
    if person then
      redis.call('HSET', keys.names, person, seat.name)
      redis.call('HSETNX', keys.likenesses, seat.likeness, person)
    end
  end
  redis.call('UNLINK', keys.seats)
  bulk.write('HSET', keys.seats, seats)
  redis.call('SET', keys.roster, input.json)
  redis.call('HSET', keys.root, 'roster_version', input.version + 1, 'roster_labels', cjson.encode(input.labels))
  board.revise()
  return true
end)
