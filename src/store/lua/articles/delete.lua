-- An author erases their article, or a host a prepared entry. Its comments stay. Doing it again changes nothing.
-- In: person, article. Refuses: not_member, banned, board_finished, not_found, not_author.
-- Changes: articles, removed, board.
local article_writes = require('article_writes')
local board = require('board')
local call = require('call')
local keys = require('keys')

return call.plain(function(input)
  local author = redis.call('HGET', keys.article(input.article), 'author')
  local role = board.role(input.person)
  local refused = board.refusal(role, 'members')
  if refused then
    return nil, refused
  elseif not author then
    return nil, 'not_found'
  elseif not article_writes.is_theirs(input.article, input.person, role) then
    return nil, 'not_author'
  end
  article_writes.erase(input.article)
  return true
end)
