-- Counts for the owner's dashboard. They are kept by the half-hour, so that any time zone has its days.
local clock = require('clock')
local keys = require('keys')

local activity = {}

function activity.count(kind, amount)
  if amount > 0 then
    local day = math.floor(clock.seconds / 86400)
    local half_hour = math.floor(clock.seconds % 86400 / 1800)
    local field = string.format('%s %d', kind, half_hour)
    redis.call('HINCRBY', keys.activity(string.format('%d', day)), field, string.format('%d', amount))
  end
end

return activity
