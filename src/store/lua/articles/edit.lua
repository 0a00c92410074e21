-- An author replaces what they wrote. Where posts wait for approval, so does the new text.
-- In: person, article, draft. Refuses: not_member, banned, board_finished, not_found, not_author,
-- locked, link_is_fixed, duplicate_link. Changes: articles, board.
local board = require('board')
local bulk = require('bulk')
local call = require('call')
local clock = require('clock')
local drafts = require('drafts')
local keys = require('keys')
local rankings = require('rankings')

local function refusal(input, article, role)
  local is_same_link = input.draft.link_identity == (article or {}).link_identity
  return board.refusal(role, 'members')
    or (not article or article.status == 'deleted') and 'not_found'
    or article.author ~= input.person and 'not_author'
    or (article.locked or article.status == 'hidden') and 'locked'
    -- Otherwise votes for one page could be turned into votes for another.
    or not is_same_link
      and (article.closed_at or redis.call('SCARD', keys.voters(input.article)) > 1)
      and 'link_is_fixed'
end

return call.once(function(input)
  local id, draft, role = input.article, input.draft, board.role(input.person)
  local article = bulk.record(
    keys.article(id),
    { 'posted_at', 'closed_at' },
    { 'author', 'status', 'locked', 'link_identity' }
  )
  local refused, holder = refusal(input, article, role), drafts.holder_of(draft.link_identity)
  if refused then
    return nil, refused
  elseif holder and draft.link_identity ~= article.link_identity then
    return nil, 'duplicate_link', holder
  end

  drafts.clear(id)
  drafts.write(id, draft)
  drafts.hold_link(id, not article.closed_at and draft.link_identity)
  redis.call('HSET', keys.article(id), 'edited_at', clock.seconds)
  if article.status ~= 'pending' and board.settings().approval == 'required' and not board.moderates(role) then
    drafts.withhold(id, article.posted_at)
    redis.call('HSET', keys.article(id), 'status', 'pending')
    redis.call('ZADD', keys.withheld, 0, id)
  elseif article.status ~= 'pending' then
    rankings.retag(rankings.member(article.posted_at, id), draft.tags)
  end
  drafts.note_edit(id)
  return true
end)
