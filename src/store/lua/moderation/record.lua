-- Logs an act that takes more than one script.
-- In: entry { by, act, person, reason }, request. Refuses: request_conflict.
local call = require('call')
local moderation = require('moderation')
local requests = require('requests')

return call.once(function(input)
  return requests.once(input.entry.by, input.request, function()
    moderation.log(input.entry)
    return true
  end)
end)
