-- What the rows of a roster are claimed by.
local bulk = require('bulk')
local keys = require('keys')

local seats = {}

-- Each of `rows` is { key, loose_key (unless two rows would share it), secret, row, name, likeness }.
function seats.replace(rows)
  local fields = {}
  for _, claimable in ipairs(rows) do
    local packed = cmsgpack.pack(claimable)
    for _, key in ipairs({ claimable.key, claimable.loose_key }) do
      table.insert(fields, key)
      table.insert(fields, packed)
    end
  end
  redis.call('UNLINK', keys.claimable_rows)
  bulk.write('HSET', keys.claimable_rows, fields)
end

function seats.find(key, loose_key)
  local exact, loose = unpack(redis.call('HMGET', keys.claimable_rows, key, loose_key))
  return (exact or loose) and cmsgpack.unpack(exact or loose)
end

return seats
