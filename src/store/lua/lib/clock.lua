-- Redis's clock, read once, so that all instances and all steps of a script agree on the time.
local skew = require('skew')

local time = redis.call('TIME')
local ms = time[1] * 1000 + math.floor(time[2] / 1000) + skew
local seconds = math.floor(ms / 1000)

return { ms = ms, seconds = seconds, text = string.format('%d', seconds) }
