-- In: id, viewer. Out: the article with its content. Refuses: not_found.
local articles = require('articles')
local call = require('call')
local keys = require('keys')

return call.plain(function(input)
  local article = articles.rows({ input.id })[1]
  if not article then
    return nil, 'not_found'
  end
  article.voted = input.viewer ~= nil and redis.call('SISMEMBER', keys.voters(input.id), input.viewer) == 1
  article.content = redis.call('HGET', keys.article(input.id), 'content') or nil
  return article
end)
