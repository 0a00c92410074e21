-- In: person, comment, withdraw. Out: { id, votes, as_of }.
-- Refuses: not_member, banned, board_finished, not_found, already_voted, not_voted, own_article. Changes: comment_votes.
local articles = require('articles')
local board = require('board')
local call = require('call')
local changes = require('changes')
local comments = require('comments')

return call.once(function(input)
  local comment = comments.load(input.comment)
  local change = input.withdraw and -1 or 1
  local refused = board.refusal(board.role(input.person), 'members')
  if refused then
    return nil, refused
  elseif not comment or comment.status ~= 'listed' then
    return nil, comments.absence(comment)
  elseif not articles.is_readable(comment.article) then
    return nil, articles.absence(comment.article)
  elseif input.withdraw and comment.author == input.person then
    return nil, 'own_article'
  elseif not comments.count_vote(comment, input.person, change) then
    return nil, input.withdraw and 'not_voted' or 'already_voted'
  end
  return { id = comment.id, votes = comment.votes, as_of = changes.add('comment_votes', { comment.id }) }
end)
