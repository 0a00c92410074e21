-- One step of taking a deleted account off a board. Its wallet and votes stay, under no name, so the
-- books and the counts still add up.
-- In: deletion { person, likeness, appearances, erases (its articles and comments) }, step (counted from 0).
-- Out: whether there is more to do.
-- Changes: articles, comments, people, board.
local appearances = require('appearances')
local article_writes = require('article_writes')
local attachments = require('attachments')
local board = require('board')
local call = require('call')
local comments = require('comments')
local keys = require('keys')
local ranking_pages = require('ranking_pages')
local rankings = require('rankings')
local reported_texts = require('reported_texts')

local STEP = 100

return call.plain(function(input)
  local person = input.deletion.person
  local likeness = input.deletion.likeness
  if redis.call('HEXISTS', keys.names, person) == 0 then
    return false
  end
  redis.call('HSET', keys.names, person, '[deleted]')
  if redis.call('HGET', keys.likenesses, likeness) == person then
    redis.call('HDEL', keys.likenesses, likeness)
  end
  appearances.give_up(input.deletion.appearances, person)
  -- A ban stays, so that the account's votes can still be voided.
  local role = board.role(person)
  if role and role ~= 'banned' then
    board.set_role(person, nil)
    board.revise(board.settings().visibility == 'private')
  end
  redis.call('HDEL', keys.role_changes, person)
  redis.call('HDEL', keys.unread, person)
  redis.call('HDEL', keys.account_ages, person)
  redis.call('UNLINK', keys.inbox(person), rankings.key('new', 'saved:' .. person))
  redis.call('UNLINK', keys.read_marks(person))
  redis.call('HDEL', keys.feed_keys, person)
  for _, subject in ipairs(redis.call('SMEMBERS', keys.followed(person))) do
    redis.call('ZREM', keys.followers(subject), person)
  end
  redis.call('UNLINK', keys.followed(person))
  if not input.deletion.erases then
    -- The search index has their name with each article.
    local first = input.step * STEP
    local kept = redis.call('ZRANGE', rankings.key('new', 'author:' .. person), first, first + STEP - 1)
    for _, member in ipairs(kept) do
      article_writes.note_edit(rankings.id(member))
    end
    return #kept == STEP
  end

  if input.step == 0 then
    reported_texts.forget_those_by(person)
  end
  local written = ranking_pages.read('new', nil, STEP, 'author:' .. person)
  written = #written > 0 and written or ranking_pages.read('new', nil, STEP, 'anonymous:' .. person)
  local said = redis.call('ZRANGE', keys.commented(person), 0, STEP - 1)
  for _, id in ipairs(written) do
    article_writes.erase(id)
  end
  for _, id in ipairs(said) do
    comments.erase(comments.load(tonumber(id)))
  end
  local pictures = redis.call('ZRANGE', keys.own_attachments(person), 0, STEP - 1)
  for _, id in ipairs(pictures) do
    attachments.remove(id)
  end
  return #written + #said + #pictures > 0
end)
