-- What waits for a moderator, oldest first.
-- In: viewer, count. Out: { reports, packets (reports of those), pending (articles that wait for approval) }.
local articles = require('articles')
local call = require('call')
local comments = require('comments')
local keys = require('keys')
local packets = require('packets')

local REASONS_SHOWN = 10

local function complaints(subject)
  local given = redis.call('HRANDFIELD', keys.report(subject), REASONS_SHOWN, 'WITHVALUES')
  local reasons = {}
  for index = 1, #given / 2 do
    reasons[index] = { name = redis.call('HGET', keys.names, given[2 * index - 1]), reason = given[2 * index] }
  end
  return { count = redis.call('HLEN', keys.report(subject)), reasons = reasons }
end

return call.plain(function(input)
  local queue = { reports = {}, packets = {} }
  for _, subject in ipairs(redis.call('ZRANGE', keys.reports, 0, input.count - 1)) do
    local report = complaints(subject)
    local first, second = string.match(subject, '(%S+) (%d+)')
    if first == 'packet' then
      report.packet = packets.summary(packets.load(tonumber(second)))
      table.insert(queue.packets, report)
    else
      report.article = articles.rows({ tonumber(first) }, true, true)[1]
      report.comment = comments.present({ comments.load(tonumber(second)) }, input.viewer)[1]
      table.insert(queue.reports, report)
    end
  end
  local pending = redis.call('ZRANGE', keys.withheld, 0, 0, 'BYSCORE', 'LIMIT', 0, input.count)
  for index, id in ipairs(pending) do
    pending[index] = tonumber(id)
  end
  queue.pending = articles.with_waiting_content(articles.rows(pending, true))
  return queue
end)
