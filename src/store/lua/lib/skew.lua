-- How far a test has moved the clock. A release build has a plain 0 in place of this file.
local keys = require('keys')

return tonumber(redis.call('GET', keys.clock)) or 0
