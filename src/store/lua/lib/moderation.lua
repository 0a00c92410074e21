-- Reports, and the public log of what moderators do.
local changes = require('changes')
local clock = require('clock')
local keys = require('keys')
local streams = require('streams')

local moderation = {}

function moderation.subject(article, comment)
  return string.format('%d %d', article, comment or 0)
end

function moderation.packet_subject(packet)
  return string.format('packet %d', packet)
end

-- The hash of what `about` { packet; or article, and perhaps comment } names.
function moderation.key_of(about)
  if about.packet then
    return keys.packet(about.packet)
  end
  return about.comment and keys.comment(about.comment) or keys.article(about.article)
end

function moderation.close_reports_of(subject)
  redis.call('UNLINK', keys.report(subject))
  if redis.call('ZREM', keys.reports, subject) == 1 then
    changes.add('reports', {})
  end
end

function moderation.close_reports(article, comment)
  moderation.close_reports_of(moderation.subject(article, comment))
end

-- `entry` has `by` and `act`, and any of `article`, `comment`, `packet`, `person` and `reason`.
function moderation.log(entry)
  entry.at = clock.seconds
  redis.call('XADD', keys.log, streams.NEXT, 'entry', cmsgpack.pack(entry))
end

return moderation
