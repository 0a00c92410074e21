-- Gives rows their people, unless they have one. They become members when their rows are claimed.
-- In: pairs of a row and a person.
local call = require('call')
local keys = require('keys')

return call.plain(function(rows)
  for _, row in ipairs(rows) do
    redis.call('HSETNX', keys.claims, row[1], row[2])
  end
  return true
end)
