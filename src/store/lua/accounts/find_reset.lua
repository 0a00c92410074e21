-- In: a reset link's hash. Out: its account's name. Refuses: link_spent.
local call = require('call')
local keys = require('keys')

return call.plain(function(link)
  local name, reset =
    unpack(redis.call('HMGET', keys.person(redis.call('GET', keys.reset(link)) or 0), 'name', 'reset'))
  if reset ~= link then
    return nil, 'link_spent'
  end
  return name
end)
