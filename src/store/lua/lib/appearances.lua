-- How the names that are in use on the site, or on a board, look: see names.rs.
local keys = require('keys')

local appearances = {}

function appearances.are_taken(looks)
  for _, look in ipairs(looks) do
    if redis.call('HEXISTS', keys.appearances, look) == 1 then
      return true
    end
  end
  return false
end

function appearances.hold(looks, person)
  for _, look in ipairs(looks or {}) do
    redis.call('HSETNX', keys.appearances, look, person)
  end
end

function appearances.give_up(looks, person)
  for _, look in ipairs(looks or {}) do
    if redis.call('HGET', keys.appearances, look) == person then
      redis.call('HDEL', keys.appearances, look)
    end
  end
end

return appearances
