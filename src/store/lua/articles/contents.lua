-- In: pairs of an article and perhaps a comment on it. Out: the Markdown of that comment, or else of the article.
-- What is not listed has none.
local articles = require('articles')
local call = require('call')
local keys = require('keys')

return call.plain(function(wanted)
  local contents = {}
  for index, pair in ipairs(wanted) do
    local key = pair[2] and keys.comment(pair[2]) or keys.article(pair[1])
    local content, status = unpack(redis.call('HMGET', key, 'content', 'status'))
    contents[index] = not articles.is_withheld(status) and content or ''
  end
  return contents
end)
