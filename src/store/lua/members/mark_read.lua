-- In: person, number (of the last note that they have seen). Changes: people.
local call = require('call')
local changes = require('changes')
local keys = require('keys')
local streams = require('streams')

return call.once(function(input)
  local unread = tonumber(redis.call('HGET', keys.unread, input.person)) or 0
  local later = math.max(streams.latest(keys.inbox(input.person)) - input.number, 0)
  redis.call('HSET', keys.unread, input.person, math.min(unread, later))
  changes.add('people', { input.person })
  return true
end)
