-- Reports, and the public log of what moderators do.
local clock = require('clock')
local keys = require('keys')
local streams = require('streams')

local oversight = {}

function oversight.subject(article, comment)
  return string.format('%d %d', article, comment or 0)
end

-- Returns whether there were any.
function oversight.close_reports(article, comment)
  local subject = oversight.subject(article, comment)
  redis.call('UNLINK', keys.report(subject))
  return redis.call('ZREM', keys.reports, subject) == 1
end

-- `entry` has `by` and `act`, and any of `article`, `comment`, `person` and `reason`.
function oversight.log(entry)
  entry.at = clock.seconds
  redis.call('XADD', keys.log, streams.NEXT, 'entry', cmsgpack.pack(entry))
end

return oversight
