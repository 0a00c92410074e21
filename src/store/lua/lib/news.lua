-- Who is told of an article when it is first listed.
local articles = require('articles')
local bulk = require('bulk')
local inbox = require('inbox')
local keys = require('keys')
local outbox = require('outbox')
local rankings = require('rankings')

local news = {}

function news.of_article(id, mentioned)
  local article = bulk.record(keys.article(id), {}, { 'author', 'tags', 'anonymous', 'prepared' })
  if not articles.is_public(id) then
    return
  elseif not article.anonymous then
    inbox.mention(mentioned, article.author, id)
  end
  local subjects = {}
  for index, tag in ipairs(rankings.tags(article.tags)) do
    subjects[index] = 'tag ' .. tag
  end
  local from = not article.anonymous and article.author or nil
  inbox.tell_followers(subjects, { kind = 'followed', from = from, article = id }, article.author)
  if not article.prepared then
    outbox.announce('articles', { article = id })
  end
end

return news
