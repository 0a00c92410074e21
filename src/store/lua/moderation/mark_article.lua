-- A moderator pins an article to the head of Hot, or locks it against comments and edits.
-- In: person, article, mark (pin, unpin, lock or unlock), reason, request, seen.
-- Refuses: not_member, banned, forbidden, board_finished, not_found, changed_meanwhile, too_many_pins,
-- request_conflict. Changes: articles, board.
local articles = require('articles')
local board = require('board')
local call = require('call')
local changes = require('changes')
local keys = require('keys')
local moderation = require('moderation')
local rankings = require('rankings')
local requests = require('requests')

local MOST_PINS = 5

-- Returns 1 if that changed anything.
local function set_mark(id, mark)
  local key = keys.article(id)
  local member = rankings.member(redis.call('HGET', key, 'posted_at'), id)
  if mark == 'pin' then
    return redis.call('SADD', keys.pins, member)
  elseif mark == 'unpin' then
    return redis.call('SREM', keys.pins, member)
  elseif mark == 'lock' then
    return redis.call('HSET', key, 'locked', 1)
  end
  return redis.call('HDEL', key, 'locked')
end

local function mark_article(input)
  local mark = input.mark
  local refused = board.refusal(board.role(input.person), 'moderators')
  if refused then
    return nil, refused
  elseif not articles.is_public(input.article) then
    return nil, articles.absence(input.article)
  elseif changes.is_unseen(redis.call('HGET', keys.article(input.article), 'revised'), input.seen) then
    return nil, 'changed_meanwhile'
  elseif mark == 'pin' and redis.call('SCARD', keys.pins) >= MOST_PINS then
    return nil, 'too_many_pins'
  end
  if set_mark(input.article, mark) == 1 then
    moderation.log({ by = input.person, act = mark, article = input.article, reason = input.reason })
    changes.add('articles', { input.article })
    board.revise()
  end
  return true
end

return call.once(requests.guarding(mark_article))
