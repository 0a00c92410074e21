-- In: a person. Out: why they were banned, or nothing.
local call = require('call')
local keys = require('keys')

return call.plain(function(person)
  return redis.call('HGET', keys.ban_reasons, person) or ''
end)
