-- One comment, read once for many readers.
-- In: id, viewers. Out: see shared_comments.lua. Refuses: not_found.
local call = require('call')
local comments = require('comments')
local shared_comments = require('shared_comments')

return call.plain(function(input)
  local comment = comments.load(input.id)
  if not comment then
    return nil, 'not_found'
  end
  return shared_comments.present(comment.article, { comment }, input.viewers)
end)
