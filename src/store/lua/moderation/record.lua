-- Logs an act that takes more than one script.
-- In: by, act, person, reason.
local call = require('call')
local oversight = require('oversight')

return call.once(function(entry)
  oversight.log(entry)
  return true
end)
