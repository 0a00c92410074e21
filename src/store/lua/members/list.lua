-- In: people; or without them, first and last (places in the order of joining, as for LRANGE).
-- Out: for each, { id, name, role, revised }. Someone whose claim was released has no role.
local bulk = require('bulk')
local call = require('call')
local keys = require('keys')

return call.plain(function(input)
  local people = input.people or redis.call('LRANGE', keys.members, input.first, input.last)
  local names = bulk.read('HMGET', keys.names, people)
  local roles = bulk.read('HMGET', keys.roles, people)
  local revised = bulk.read('HMGET', keys.role_changes, people)
  local found = {}
  for index, id in ipairs(people) do
    found[index] =
      { id = id, name = names[index] or '', role = roles[index] or 'stranger', revised = tonumber(revised[index]) }
  end
  return found
end)
