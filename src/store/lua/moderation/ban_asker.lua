-- A moderator bans whoever asked an anonymous question, or lifts that ban. Nothing that anybody else can read
-- changes for the asker: see board.acting_roles.
-- In: person, article, is_banned, reason. Refuses: not_member, banned, forbidden, board_finished, not_found.
-- Changes: articles, people, board.
local board = require('board')
local call = require('call')
local changes = require('changes')
local keys = require('keys')
local moderation = require('moderation')

return call.once(function(input)
  local asker, is_anonymous = unpack(redis.call('HMGET', keys.article(input.article), 'author', 'anonymous'))
  local refused = board.refusal(board.role(input.person), 'moderators')
  if refused then
    return nil, refused
  elseif not is_anonymous then
    return nil, 'not_found'
  elseif redis.call(input.is_banned and 'SADD' or 'SREM', keys.unnamed_bans, input.article) == 0 then
    return true
  end
  if redis.call('HINCRBY', keys.unnamed, asker, input.is_banned and 1 or -1) == 0 then
    redis.call('HDEL', keys.unnamed, asker)
  end
  if input.is_banned then
    redis.call('HSET', keys.ban_reasons, asker, input.reason or '')
  end
  local act = input.is_banned and 'ban' or 'unban'
  moderation.log_and_tell(asker, { by = input.person, act = act, article = input.article, reason = input.reason })
  changes.add('people', { asker })
  board.revise(board.settings().visibility == 'private')
  return true
end)
