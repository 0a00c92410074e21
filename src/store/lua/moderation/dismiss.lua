-- A moderator closes the reports of something, and leaves it as it is.
-- In: person, subject { packet; or article, and perhaps comment }, request, seen.
-- Refuses: changed_meanwhile, if it has been edited or reported again; request_conflict. Changes: reports.
local call = require('call')
local changes = require('changes')
local moderation = require('moderation')
local requests = require('requests')

local function dismiss(input)
  local subject = input.subject
  local revised, reported = unpack(redis.call('HMGET', moderation.key_of(subject), 'revised', 'reported'))
  if changes.is_unseen(revised, input.seen) or changes.is_unseen(reported, input.seen) then
    return nil, 'changed_meanwhile'
  elseif subject.packet then
    moderation.close_reports_of(moderation.packet_subject(subject.packet))
  else
    moderation.close_reports(subject.article, subject.comment)
  end
  return true
end

return call.once(requests.guarding(dismiss))
