-- A moderator hides a comment, or lists it again.
-- In: person, comment, status, reason, request, seen. Refuses: not_member, banned, forbidden, board_finished,
-- not_found, changed_meanwhile, request_conflict. Changes: comments, articles.
local board = require('board')
local call = require('call')
local changes = require('changes')
local comments = require('comments')
local moderation = require('moderation')
local requests = require('requests')

local function moderate(input)
  local comment = comments.load(input.comment)
  local refused = board.refusal(board.role(input.person), 'moderators')
  if refused then
    return nil, refused
  elseif not comment or comment.status == 'deleted' then
    return nil, comments.absence(comment)
  elseif changes.is_unseen(comment.revised, input.seen) then
    return nil, 'changed_meanwhile'
  elseif comment.status ~= input.status then
    local act = input.status == 'hidden' and 'remove' or 'restore'
    comments.set_status(comment, input.status)
    moderation.close_reports(comment.article, comment.id)
    moderation.log_and_tell(comment.author, {
      by = input.person,
      act = act,
      article = comment.article,
      comment = comment.id,
      reason = input.reason,
    })
  end
  return true
end

return call.once(requests.guarding(moderate))
