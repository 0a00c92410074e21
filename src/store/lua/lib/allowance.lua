-- How fast a member may write. It is kept here, and so holds across instances.
local board = require('board')
local clock = require('clock')
local keys = require('keys')

-- A spammer's account is nearly always new, and a day gives the moderators time to meet it.
local NEW_FOR_MS = 86400 * 1000
-- A burst, and then one in this many seconds.
local LIMITS = {
  article = { new = { 10, 360 }, established = { 100, 10 } },
  comment = { new = { 30, 60 }, established = { 200, 3 } },
  picture = { new = { 20, 360 }, established = { 100, 60 } },
  report = { new = { 10, 360 }, established = { 50, 60 } },
}

local allowance = {}

-- It writes, so it must be a script's last check. Returns whether there was any left.
function allowance.spend(kind, person, role)
  if board.moderates(role) then
    return true
  end
  local is_new = clock.ms - redis.call('HGET', keys.joined, person) < NEW_FOR_MS
  local burst, seconds = unpack(LIMITS[kind][is_new and 'new' or 'established'])
  local field = kind .. ' ' .. person
  local full_at = math.max(tonumber(redis.call('HGET', keys.allowances, field)) or 0, clock.seconds) + seconds
  if full_at > clock.seconds + burst * seconds then
    return false
  end
  redis.call('HSET', keys.allowances, field, full_at)
  return true
end

return allowance
