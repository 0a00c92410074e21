-- An author replaces their comment's text, or without `content` erases it.
-- In: person, comment, content, mentioned, request, seen. Refuses: not_member, banned, board_finished, not_found,
-- not_author, locked, changed_meanwhile, request_conflict. Changes: comments, articles.
local board = require('board')
local call = require('call')
local changes = require('changes')
local clock = require('clock')
local comments = require('comments')
local keys = require('keys')
local requests = require('requests')

local function edit(input)
  local comment = comments.load(input.comment)
  local refused = board.refusal(board.role(input.person), 'members')
  if refused then
    return nil, refused
  elseif not comment or (input.content and comment.status == 'deleted') then
    return nil, comments.absence(comment)
  elseif comment.author ~= input.person then
    return nil, 'not_author'
  elseif not input.content then
    comments.erase(comment)
  elseif comment.status == 'hidden' or redis.call('HEXISTS', keys.article(comment.article), 'locked') == 1 then
    return nil, 'locked'
  elseif changes.is_unseen(comment.revised, input.seen) then
    return nil, 'changed_meanwhile'
  else
    comments.write(comment.id, input.content, input.mentioned.links)
    redis.call('HSET', keys.comment(comment.id), 'edited_at', clock.seconds)
    comments.note_edit(comment)
  end
  return true
end

return call.once(requests.guarding(edit))
