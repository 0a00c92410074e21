-- Takes a webhook's next message, if that is due. Until `lease_ms` have passed, no other instance can.
-- What a message is about is read only now, so nothing is sent that may no longer be seen.
-- In: id, attempt (a new random id), lease_ms. Out: none or one of { webhook, number, at_ms, news, failures }.
-- `news` is a News of domain/webhooks.
local articles = require('articles')
local call = require('call')
local clock = require('clock')
local keys = require('keys')
local moderation = require('moderation')
local outbox = require('outbox')
local packets = require('packets')
local programme = require('programme')
local ranking_pages = require('ranking_pages')

local SKIPPED_AT_ONCE = 100
local TOP = 5
local DAY = 86400

-- Each gives nil if there is nothing to tell.
local read = {}

function read.articles(message)
  local row = articles.rows({ message.article })[1]
  return row and { article = row }
end

function read.top(message)
  if programme.round().hidden then
    return nil
  end
  local since = math.floor(message.at_ms / 1000) - DAY
  local rows = articles.rows(ranking_pages.read('top', nil, TOP, nil, since))
  return #rows > 0 and { top = rows } or nil
end

-- A chat has no use for a packet that has ended.
function read.packets(message, webhook)
  local packet = packets.load(message.packet)
  local never_opened = packet.ended_ms and packet.ended_ms < packet.opens_ms
  if packet.removed or never_opened or (webhook.format ~= 'json' and packets.state(packet) ~= 'open') then
    return nil
  end
  return { packet = packets.summary(packet) }
end

function read.reports(message)
  if message.waiting then
    local is_waiting = redis.call('ZSCORE', keys.withheld, message.waiting) == '0'
      or redis.call('EXISTS', keys.waiting_edit(message.waiting)) == 1
    return is_waiting and { waiting = message.waiting } or nil
  elseif not redis.call('ZSCORE', keys.reports, message.report) then
    return nil
  end
  local report = moderation.about(message.report)
  if report.article and articles.is_public(report.article) then
    report.title = redis.call('HGET', keys.article(report.article), 'title')
  end
  return { report = report }
end

return call.once(function(input)
  local appointment = outbox.appointment(input.id)
  local due_ms = tonumber(redis.call('ZSCORE', keys.schedule, appointment))
  if not due_ms or due_ms > clock.ms then
    return {}
  end
  local webhook = outbox.load(input.id)
  for _ = 1, SKIPPED_AT_ONCE do
    local stored = redis.call('LINDEX', keys.outbox(input.id), 0)
    if not stored then
      redis.call('ZREM', keys.schedule, appointment)
      break
    end
    local message = cmsgpack.unpack(stored)
    message.news = read[message.topic](message, webhook)
    if message.news then
      webhook.attempt = input.attempt
      outbox.save(webhook)
      redis.call('ZADD', keys.schedule, clock.ms + input.lease_ms, appointment)
      message.webhook = webhook
      message.failures = webhook.failures or 0
      return { message }
    end
    redis.call('LPOP', keys.outbox(input.id))
    outbox.record(input.id, { number = message.number, topic = message.topic, outcome = 'skipped', detail = '' })
  end
  return {}
end)
