-- A moderator approves or refuses the edit that waits.
-- In: person, article, is_approved, reason, request, seen. Refuses: not_member, banned, forbidden, board_finished,
-- changed_meanwhile, link_is_fixed, duplicate_link, request_conflict. Changes: articles, people.
local board = require('board')
local call = require('call')
local changes = require('changes')
local edits = require('edits')
local keys = require('keys')
local requests = require('requests')

local function decide(input)
  local refused = board.refusal(board.role(input.person), 'moderators')
  local revised = redis.call('HGET', keys.article(input.article), 'revised')
  if refused then
    return nil, refused
  elseif not edits.waiting(input.article) or changes.is_unseen(revised, input.seen) then
    return nil, 'changed_meanwhile'
  end
  return edits.decide(input, input.is_approved)
end

return call.once(requests.guarding(decide))
