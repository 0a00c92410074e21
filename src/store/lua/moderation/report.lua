-- A member reports an article, a comment or a packet. A second report of theirs replaces the first.
-- In: person, subject { article, comment or packet }, reason.
-- Refuses: not_member, banned, board_finished, not_found, posting_limit. Changes: reports.
local allowance = require('allowance')
local articles = require('articles')
local board = require('board')
local call = require('call')
local changes = require('changes')
local clock = require('clock')
local comments = require('comments')
local keys = require('keys')
local moderation = require('moderation')
local outbox = require('outbox')
local packets = require('packets')
local reported_texts = require('reported_texts')

-- Its name in the queue; or nil, and why it is not there to be reported.
local function find(subject)
  if subject.packet then
    local packet = packets.load(subject.packet)
    if not packet or packet.removed then
      return nil, packet and 'removed' or 'not_found'
    end
    return moderation.packet_subject(packet.id)
  elseif subject.comment then
    local comment = comments.load(subject.comment)
    if not comment or comment.status ~= 'listed' then
      return nil, comments.absence(comment)
    end
    return moderation.subject(comment.article, comment.id)
  elseif not articles.is_public(subject.article) then
    return nil, articles.absence(subject.article)
  end
  return moderation.subject(subject.article)
end

return call.once(function(input)
  local role = board.role(input.person)
  local subject, absence = find(input.subject)
  local refused = board.refusal(role, 'members')
  if refused then
    return nil, refused
  elseif not subject then
    return nil, absence
  elseif not allowance.spend('report', input.person, role) then
    return nil, 'posting_limit'
  end
  if redis.call('ZADD', keys.reports, 'NX', clock.seconds, subject) == 1 then
    outbox.announce('reports', { report = subject })
  end
  if not input.subject.packet then
    reported_texts.keep(subject, moderation.key_of(input.subject))
  end
  redis.call('HSET', keys.report(subject), input.person, input.reason)
  redis.call('HSET', moderation.key_of(input.subject), 'reported', changes.add('reports', {}))
  return true
end)
