-- Changes a password, and ends the account's other sessions. After a reset its tokens go too, since
-- somebody else may have had the account.
-- In: password (a hash); and person, current (a token's hash) and ends_tokens, or reset (a link's hash).
-- Out: the person. Refuses: link_spent.
local call = require('call')
local keys = require('keys')
local sessions = require('sessions')

return call.once(function(input)
  local person = input.person or redis.call('GET', keys.reset(input.reset))
  local name, reset = unpack(redis.call('HMGET', keys.person(person or 0), 'name', 'reset'))
  if not name or (input.reset and input.reset ~= reset) then
    return nil, 'link_spent'
  end
  redis.call('HSET', keys.person(person), 'password', input.password)
  redis.call('HDEL', keys.person(person), 'reset', 'reset_by')
  sessions.finish_all(person, function(token_hash, device)
    return not input.reset and ((device.is_token and not input.ends_tokens) or token_hash == input.current)
  end)
  return { id = person, name = name }
end)
