-- In: by, invitation (its hash), seconds, request, salt (see Secret in token.rs).
-- Out: the salt of this request's first invitation. Refuses: request_conflict.
local call = require('call')
local keys = require('keys')
local requests = require('requests')

local function invite(input)
  redis.call('SET', keys.invitation(input.invitation), input.by, 'EX', input.seconds)
  return input.salt
end

return call.once(function(input)
  return requests.once(input.by, input.request, function()
    return invite(input)
  end)
end)
