-- An author erases their article. Its comments stay. Doing it again changes nothing.
-- In: person, article. Refuses: not_member, banned, board_finished, not_found, not_author.
-- Changes: articles, board.
local board = require('board')
local call = require('call')
local drafts = require('drafts')
local keys = require('keys')

return call.plain(function(input)
  local author = redis.call('HGET', keys.article(input.article), 'author')
  local refused = board.refusal(board.role(input.person), 'members')
    or not author and 'not_found'
    or author ~= input.person and 'not_author'
  if refused then
    return nil, refused
  end
  drafts.erase(input.article)
  return true
end)
