-- A member reports an article or a comment. A second report of theirs replaces the first.
-- In: person, article or comment, reason.
-- Refuses: not_member, banned, board_finished, not_found, posting_limit.
local allowance = require('allowance')
local articles = require('articles')
local board = require('board')
local call = require('call')
local clock = require('clock')
local comments = require('comments')
local keys = require('keys')
local oversight = require('oversight')

return call.once(function(input)
  local role, comment = board.role(input.person), input.comment and comments.load(input.comment)
  local article = comment and comment.status == 'listed' and comment.article
    or not input.comment and articles.is_public(input.article) and input.article
  local refused = board.refusal(role, 'members')
    or not article and 'not_found'
    or allowance.spend('report', input.person, role)
  if refused then
    return nil, refused
  end
  local subject = oversight.subject(article, input.comment)
  redis.call('ZADD', keys.reports, 'NX', clock.seconds, subject)
  redis.call('HSET', keys.report(subject), input.person, input.reason)
  return true
end)
