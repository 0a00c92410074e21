-- In: id, viewer. Out: the article with its content. Refuses: not_found.
local articles = require('articles')
local board = require('board')
local call = require('call')
local keys = require('keys')

return call.plain(function(input)
  local article = articles.rows({ input.id }, true)[1]
  local is_insider = article and (article.author_id == input.viewer or board.role(input.viewer) == 'owner')
  if not article or articles.is_withheld(article.status) and not is_insider then
    return nil, 'not_found'
  end
  article.voted = input.viewer ~= nil and redis.call('SISMEMBER', keys.voters(input.id), input.viewer) == 1
  article.content = redis.call('HGET', keys.article(input.id), 'content') or nil
  return article
end)
