-- Reports, and the public log of what moderators do.
local changes = require('changes')
local clock = require('clock')
local inbox = require('inbox')
local keys = require('keys')
local reported_texts = require('reported_texts')
local streams = require('streams')

-- What a note calls each act.
local NOTES = {
  approve = 'approved',
  remove = 'removed',
  restore = 'restored',
  approve_edit = 'edit_approved',
  refuse_edit = 'edit_refused',
  ban = 'banned',
  unban = 'unbanned',
  add = 'added',
}

local moderation = {}

function moderation.subject(article, comment)
  return string.format('%d %d', article, comment or 0)
end

function moderation.packet_subject(packet)
  return string.format('packet %d', packet)
end

-- What either of those names: { packet; or article, and perhaps comment }.
function moderation.about(subject)
  local first, second = string.match(subject, '(%S+) (%d+)')
  if first == 'packet' then
    return { packet = tonumber(second) }
  end
  return { article = tonumber(first), comment = second ~= '0' and tonumber(second) or nil }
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
  reported_texts.forget(subject)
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

-- The same, and tells the `person` concerned: in a note of this `kind`, or else the act's own if it has one.
function moderation.log_and_tell(person, entry, kind)
  moderation.log(entry)
  kind = kind or NOTES[entry.act]
  if kind then
    local note = { kind = kind, from = entry.by }
    for _, field in ipairs({ 'article', 'comment', 'packet', 'reason' }) do
      note[field] = entry[field]
    end
    inbox.send(person, note)
  end
end

return moderation
