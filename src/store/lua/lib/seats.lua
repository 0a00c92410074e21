-- What the rows of a roster are claimed by.
local bulk = require('bulk')
local keys = require('keys')

local seats = {}

-- In `fields`, each key of a row is followed by { row, secret, name, likeness } in JSON.
function seats.replace(fields)
  redis.call('UNLINK', keys.claimable_rows)
  bulk.write('HSET', keys.claimable_rows, fields)
end

function seats.find(key, loose_key)
  local exact, loose = unpack(redis.call('HMGET', keys.claimable_rows, key, loose_key))
  return (exact or loose) and cjson.decode(exact or loose)
end

return seats
