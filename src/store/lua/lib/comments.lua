-- Reads comments, and changes their status. A comment on the article itself has the parent 0.
local articles = require('articles')
local attachments = require('attachments')
local board = require('board')
local bulk = require('bulk')
local changes = require('changes')
local inbox = require('inbox')
local keys = require('keys')
local rankings = require('rankings')

local NUMBERS = { 'article', 'parent', 'posted_at', 'edited_at', 'votes', 'replies', 'revised' }

local comments = {}

-- The scope in whose `top` ranking the replies stand.
function comments.scope(article, parent)
  return string.format('replies:%d:%d', article, parent)
end

function comments.load(id)
  local comment = bulk.record(keys.comment(id), NUMBERS, { 'author', 'content', 'mentions', 'status' })
  if comment then
    comment.id = id
  end
  return comment
end

function comments.rank(comment)
  local key = rankings.key('top', comments.scope(comment.article, comment.parent))
  redis.call('ZADD', key, 0 - comment.votes, rankings.member(comment.posted_at, comment.id))
end

function comments.write(id, content, mentions)
  attachments.release('comment ' .. id, redis.call('HGET', keys.comment(id), 'content'))
  attachments.use('comment ' .. id, content)
  redis.call('HSET', keys.comment(id), 'content', content)
  if mentions then
    redis.call('HSET', keys.comment(id), 'mentions', mentions)
  else
    redis.call('HDEL', keys.comment(id), 'mentions')
  end
end

-- Turns loaded comments into what `viewer` may see of them.
function comments.present(loaded, viewer)
  local moderates = board.moderates(board.role(viewer))
  local as_of = changes.latest()
  for index, name in ipairs(bulk.read('HMGET', keys.names, bulk.column(loaded, 'author'))) do
    local comment = loaded[index]
    local is_privy = moderates or comment.author == viewer
    if comment.status == 'listed' or (comment.status == 'hidden' and is_privy) then
      comment.author_id = comment.author
      comment.author = name or ''
    else
      comment.author_id = '0'
      comment.author = ''
      comment.content = ''
    end
    comment.as_of = as_of
    comment.parent = comment.parent > 0 and comment.parent or nil
    comment.voted = viewer ~= nil and redis.call('SISMEMBER', keys.comment_voters(comment.id), viewer) == 1
  end
  return loaded
end

-- The word to refuse with, for a comment that is not listed.
function comments.absence(comment)
  if not comment then
    return 'not_found'
  end
  return comment.status == 'deleted' and 'deleted' or 'removed'
end

-- One that was loaded without a status is new.
function comments.note_edit(comment)
  if comment.status then
    changes.tell_search(-comment.id)
  end
  redis.call('HSET', keys.comment(comment.id), 'revised', changes.add('comments', { comment.id }))
end

-- Only a listed comment counts for its article, and for its author's karma.
function comments.set_status(comment, status)
  local counted = comment.status == 'listed' and 1 or 0
  local counts = status == 'listed' and 1 or 0
  local change = counts - counted
  redis.call('HSET', keys.comment(comment.id), 'status', status)
  redis.call('HINCRBY', keys.article(comment.article), 'comments', change)
  redis.call('HINCRBY', keys.karma, comment.author, 0 + change * (comment.votes - 1))
  local is_hidden = status == 'hidden' or (status == 'listed' and not articles.is_readable(comment.article))
  redis.call(is_hidden and 'SADD' or 'SREM', keys.hidden_comments(comment.author), comment.id)
  if change == 1 then
    redis.call('ZADD', keys.listed_comments(comment.article), comment.id, comment.id)
  elseif change == -1 then
    redis.call('ZREM', keys.listed_comments(comment.article), comment.id)
    inbox.tidy_after(comment.article)
  end
  comments.note_edit(comment)
  changes.add('articles', { comment.article })
end

-- A profile does not count the comments of an article that has been removed.
function comments.follow_their_article(article)
  local command = articles.is_readable(article) and 'SREM' or 'SADD'
  for _, id in ipairs(redis.call('ZRANGE', keys.listed_comments(article), 0, -1)) do
    redis.call(command, keys.hidden_comments(redis.call('HGET', keys.comment(id), 'author')), id)
  end
end

-- Stores { article, parent, author, content, mentions, posted_at, votes, status } in its thread. Returns its id.
function comments.insert(new)
  local id = redis.call('HINCRBY', keys.root, 'comments', 1)
  -- stylua: ignore
  redis.call('HSET', keys.comment(id), 'article', new.article, 'parent', new.parent or 0, 'author', new.author,
    'posted_at', new.posted_at, 'votes', new.votes, 'replies', 0)
  comments.write(id, new.content, new.mentions)
  if new.status == 'listed' then
    redis.call('SADD', keys.comment_voters(id), new.author)
    redis.call('ZADD', keys.commented(new.author), id, id)
  end
  local comment = comments.load(id)
  comments.rank(comment)
  comments.set_status(comment, new.status)
  if new.parent then
    redis.call('HINCRBY', keys.comment(new.parent), 'replies', 1)
  end
  return id
end

-- Adds a vote, or with a `change` of -1 takes it away. Returns whether that was still to be done.
function comments.count_vote(comment, person, change)
  local command = change == 1 and 'SADD' or 'SREM'
  if person ~= comment.author then
    redis.call(command, keys.comment_votes(person), comment.id)
  end
  if redis.call(command, keys.comment_voters(comment.id), person) == 0 then
    return false
  end
  comment.votes = redis.call('HINCRBY', keys.comment(comment.id), 'votes', change)
  if comment.status == 'listed' then
    redis.call('HINCRBY', keys.karma, comment.author, change)
  end
  comments.rank(comment)
  return true
end

-- One with replies stays in the thread, empty, to hold them. Its reports stay open.
function comments.erase(comment)
  comments.set_status(comment, 'deleted')
  comments.write(comment.id, '')
  redis.call('UNLINK', keys.comment_voters(comment.id))
  redis.call('ZREM', keys.commented(comment.author), comment.id)
  while comment and comment.replies == 0 do
    local siblings = rankings.key('top', comments.scope(comment.article, comment.parent))
    if redis.call('ZREM', siblings, rankings.member(comment.posted_at, comment.id)) == 0 or comment.parent == 0 then
      break
    end
    redis.call('HINCRBY', keys.comment(comment.parent), 'replies', -1)
    comment = comments.load(comment.parent)
    comment = comment.status == 'deleted' and comment
  end
end

return comments
