-- In: a row. Out: the number of the change that last altered its cells, or 0.
local call = require('call')
local keys = require('keys')

return call.plain(function(row)
  return tonumber(redis.call('HGET', keys.row_changes, row)) or 0
end)
