-- What waits for a moderator, oldest first.
-- In: viewer, count. Out: { reports, pending (articles that wait for approval) }.
local articles = require('articles')
local call = require('call')
local comments = require('comments')
local keys = require('keys')

local REASONS_SHOWN = 10

local function report(subject, viewer)
  local article, comment = string.match(subject, '(%d+) (%d+)')
  local given, reasons = redis.call('HRANDFIELD', keys.report(subject), REASONS_SHOWN, 'WITHVALUES'), {}
  for index = 1, #given / 2 do
    reasons[index] = { name = redis.call('HGET', keys.names, given[2 * index - 1]), reason = given[2 * index] }
  end
  return {
    article = articles.rows({ tonumber(article) }, true)[1],
    comment = comments.present({ comments.load(tonumber(comment)) }, viewer)[1],
    count = redis.call('HLEN', keys.report(subject)),
    reasons = reasons,
  }
end

return call.plain(function(input)
  local reports = redis.call('ZRANGE', keys.reports, 0, input.count - 1)
  local pending = redis.call('ZRANGE', keys.withheld, 0, 0, 'BYSCORE', 'LIMIT', 0, input.count)
  for index, subject in ipairs(reports) do
    reports[index] = report(subject, input.viewer)
  end
  for index, id in ipairs(pending) do
    pending[index] = tonumber(id)
  end
  return { reports = reports, pending = articles.rows(pending, true) }
end)
