-- In: people. Out: when each was created, or 0 for a deleted account.
local call = require('call')
local keys = require('keys')

return call.plain(function(people)
  for index, person in ipairs(people) do
    people[index] = tonumber(redis.call('HGET', keys.person(person), 'created_at')) or 0
  end
  return people
end)
