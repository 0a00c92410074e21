-- Lets a link set an account's password, once. It replaces any earlier link.
-- In: person, by (a moderator, if any), reset (the link's hash), seconds, request, salt (see Secret in token.rs).
-- Out: the salt of this request's first link. Refuses: no_such_member, request_conflict.
local call = require('call')
local keys = require('keys')
local requests = require('requests')

local function offer(input)
  if redis.call('HEXISTS', keys.person(input.person), 'likeness') == 0 then
    return nil, 'no_such_member'
  end
  redis.call('SET', keys.reset(input.reset), input.person, 'EX', input.seconds)
  redis.call('HSET', keys.person(input.person), 'reset', input.reset, 'reset_by', input.by or '')
  return input.salt
end

return call.once(function(input)
  return requests.once(input.by, input.request, function()
    return offer(input)
  end)
end)
