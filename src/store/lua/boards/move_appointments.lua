-- In: for each appointment, its name and its new time. One that has gone or is due stays as it is.
local call = require('call')
local clock = require('clock')
local keys = require('keys')

return call.plain(function(moves)
  for _, move in ipairs(moves) do
    local name, due_ms = unpack(move)
    if (tonumber(redis.call('ZSCORE', keys.schedule, name)) or 0) > clock.ms then
      redis.call('ZADD', keys.schedule, due_ms, name)
    end
  end
  return true
end)
