-- Takes one from each of a caller's allowances, or from none. A key holds the time at which its
-- allowance will be whole again.
-- In, for each caller: allowances { name, burst, every_ms }. Out, for each: true, or rate_limited.
local call = require('call')
local clock = require('clock')
local keys = require('keys')

local function spend(allowances)
  local whole_at = {}
  for index, allowance in ipairs(allowances) do
    local stored = tonumber(redis.call('GET', keys.limit(allowance.name))) or 0
    whole_at[index] = math.max(stored, clock.ms) + allowance.every_ms
    if whole_at[index] - clock.ms > allowance.burst * allowance.every_ms then
      return 'rate_limited'
    end
  end
  for index, allowance in ipairs(allowances) do
    redis.call('SET', keys.limit(allowance.name), whole_at[index], 'PX', whole_at[index] - clock.ms)
  end
  return true
end

return call.plain(function(callers)
  -- Not worth a write to disk: a crash only makes allowances whole.
  redis.set_repl(redis.REPL_NONE)
  for index, allowances in ipairs(callers) do
    callers[index] = spend(allowances)
  end
  return callers
end)
