-- Brings the rankings up to date with the latest counts. Out: false, as one step does it.
local call = require('call')
local rankings = require('rankings')

return call.plain(function()
  rankings.catch_up()
  return false
end)
