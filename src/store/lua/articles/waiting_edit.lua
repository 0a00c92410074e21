-- In: article, viewer (its author or a moderator). Out: the article as it would be with its waiting or refused edit.
-- Refuses: not_found.
local article_writes = require('article_writes')
local board = require('board')
local call = require('call')
local edits = require('edits')

return call.plain(function(input)
  local role = board.role(input.viewer)
  local is_privy = board.moderates(role) or article_writes.is_theirs(input.article, input.viewer, role)
  if not is_privy or not (edits.waiting(input.article) or edits.refused(input.article)) then
    return nil, 'not_found'
  end
  return edits.as_a_row(input.article)
end)
