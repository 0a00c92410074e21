-- In: a reset link's hash. Out: { person, by }. Refuses: link_spent.
local call = require('call')
local keys = require('keys')

return call.plain(function(link)
  local person = redis.call('GET', keys.reset(link)) or '0'
  local name, reset, by = unpack(redis.call('HMGET', keys.person(person), 'name', 'reset', 'reset_by'))
  if reset ~= link then
    return nil, 'link_spent'
  end
  return { person = { id = person, name = name }, by = by ~= '' and by or nil }
end)
