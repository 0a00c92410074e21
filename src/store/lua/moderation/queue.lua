-- What waits for a moderator, oldest first.
-- In: viewer, count. Out: { reports, packets (reports of those), pending (articles and edits that wait for approval) }.
local articles = require('articles')
local call = require('call')
local comments = require('comments')
local edits = require('edits')
local keys = require('keys')
local moderation = require('moderation')
local packets = require('packets')
local reported_texts = require('reported_texts')

local REASONS_SHOWN = 10

local function complaints(subject)
  local given = redis.call('HRANDFIELD', keys.report(subject), REASONS_SHOWN, 'WITHVALUES')
  local reasons = {}
  for index = 1, #given / 2 do
    reasons[index] = { name = redis.call('HGET', keys.names, given[2 * index - 1]), reason = given[2 * index] }
  end
  return { count = redis.call('HLEN', keys.report(subject)), reasons = reasons }
end

-- What its author has deleted is shown as it was last reported.
local function undo_deletion(report, text)
  if report.comment then
    report.comment.content = text.content or ''
    report.comment.author_id = redis.call('HGET', keys.comment(report.comment.id), 'author')
    report.comment.author = redis.call('HGET', keys.names, report.comment.author_id)
  else
    report.article.title = text.title or ''
    report.article.link = text.link
    report.article.content = text.content
  end
end

local function add_reported_texts(report, subject)
  local versions = reported_texts.versions(subject)
  local shown = reported_texts.present(moderation.key_of(moderation.about(subject)))
  if (report.comment or report.article).status == 'deleted' then
    shown = versions[#versions] or {}
    undo_deletion(report, shown)
  end
  report.earlier_texts = {}
  for _, version in ipairs(versions) do
    if not reported_texts.are_equal(version, shown) then
      table.insert(report.earlier_texts, { title = version.title, link = version.link, content = version.content })
    end
  end
end

return call.plain(function(input)
  local queue = { reports = {}, packets = {} }
  for _, subject in ipairs(redis.call('ZRANGE', keys.reports, 0, input.count - 1)) do
    local report = complaints(subject)
    local about = moderation.about(subject)
    if about.packet then
      report.packet = packets.summary(packets.load(about.packet))
      table.insert(queue.packets, report)
    else
      report.article = articles.rows({ about.article }, true, true)[1]
      report.comment = about.comment and comments.present({ comments.load(about.comment) }, input.viewer)[1]
      add_reported_texts(report, subject)
      table.insert(queue.reports, report)
    end
  end
  local pending = redis.call('ZRANGE', keys.withheld, 0, 0, 'BYSCORE', 'LIMIT', 0, input.count)
  for index, id in ipairs(pending) do
    pending[index] = tonumber(id)
  end
  queue.pending = articles.with_waiting_content(articles.rows(pending, true))
  for _, id in ipairs(redis.call('ZRANGE', keys.waiting_edits, 0, input.count - 1)) do
    table.insert(queue.pending, edits.as_a_row(tonumber(id)))
  end
  return queue
end)
