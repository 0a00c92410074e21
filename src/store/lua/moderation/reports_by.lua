-- In: person, cursor (of a scan). Out: the next cursor, and some of their open reports.
local call = require('call')
local keys = require('keys')
local moderation = require('moderation')

return call.plain(function(input)
  local cursor, subjects = unpack(redis.call('ZSCAN', keys.reports, input.cursor, 'COUNT', 500))
  local found = {}
  for index = 1, #subjects, 2 do
    local reason = redis.call('HGET', keys.report(subjects[index]), input.person)
    if reason then
      local report = moderation.about(subjects[index])
      report.reason = reason
      table.insert(found, report)
    end
  end
  return { cursor, found }
end)
