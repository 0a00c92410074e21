-- In: id, viewer. Out: the comment. Refuses: not_found.
local articles = require('articles')
local call = require('call')
local comments = require('comments')

return call.plain(function(input)
  local comment = comments.load(input.id)
  if not comment or not articles.is_readable(comment.article, input.viewer) then
    return nil, 'not_found'
  end
  return comments.present({ comment }, input.viewer)[1]
end)
