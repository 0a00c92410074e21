-- A moderator gives a board a new code, so that the old link lets nobody in.
-- In: person, code, request. Refuses: request_conflict.
local call = require('call')
local keys = require('keys')
local requests = require('requests')

return call.once(requests.guarding(function(input)
  redis.call('HSET', keys.root, 'code', input.code)
  return true
end))
