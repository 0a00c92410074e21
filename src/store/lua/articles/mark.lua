-- A moderator pins an article to the head of Hot, or locks it against comments and edits.
-- In: person, article, mark (pin, unpin, lock or unlock), reason.
-- Refuses: not_member, banned, forbidden, board_finished, not_found, too_many_pins. Changes: board.
local articles = require('articles')
local board = require('board')
local call = require('call')
local keys = require('keys')
local oversight = require('oversight')
local rankings = require('rankings')

local MOST_PINS = 5

return call.once(function(input)
  local key, mark = keys.article(input.article), input.mark
  local refused = board.refusal(board.role(input.person), 'moderators')
    or not articles.is_public(input.article) and 'not_found'
    or mark == 'pin' and redis.call('SCARD', keys.pins) >= MOST_PINS and 'too_many_pins'
  if refused then
    return nil, refused
  end
  local member = rankings.member(redis.call('HGET', key, 'posted_at'), input.article)
  local changed = mark == 'pin' and redis.call('SADD', keys.pins, member)
    or mark == 'unpin' and redis.call('SREM', keys.pins, member)
    or mark == 'lock' and redis.call('HSET', key, 'locked', 1)
    or redis.call('HDEL', key, 'locked')
  if changed == 1 then
    oversight.log({ by = input.person, act = mark, article = input.article, reason = input.reason })
    board.revise()
  end
  return true
end)
