-- A moderator lists an article, hides it or marks it answered. Listing a listed one approves its edit.
-- In: person, article, status, reason, request, seen. Refuses: not_member, banned, forbidden, board_finished,
-- not_found, changed_meanwhile, request_conflict. Changes: articles, removed, people, board.
local article_writes = require('article_writes')
local articles = require('articles')
local board = require('board')
local bulk = require('bulk')
local call = require('call')
local changes = require('changes')
local clock = require('clock')
local comments = require('comments')
local edits = require('edits')
local inbox = require('inbox')
local keys = require('keys')
local moderation = require('moderation')
local news = require('news')
local rankings = require('rankings')
local requests = require('requests')

-- Each of these returns the act to log, if there is one.

-- What is left of a deleted article still shows its comments, until it is shut.
local function shut(id)
  moderation.close_reports(id)
  if redis.call('HSET', keys.article(id), 'shut', 1) == 1 then
    changes.add('removed', { id })
    inbox.tidy_after(id)
    return 'remove'
  end
end

local function hide(id, article, reason)
  moderation.close_reports(id)
  if not articles.is_withheld(article.status) then
    article_writes.withhold(id, article.posted_at)
  end
  article_writes.set_status(id, 'hidden')
  if article.status ~= 'hidden' then
    redis.call('HSET', keys.article(id), 'reason', reason or '')
    return 'remove'
  end
end

-- Its time on the front page, and its days of voting, count from now. So far it has only its author's vote.
local function start_afresh(id, article)
  local old = rankings.member(article.posted_at, id)
  local own = rankings.key('new', 'author:' .. article.author)
  article.posted_at = clock.seconds
  redis.call('ZREM', own, old)
  redis.call('ZADD', own, clock.seconds, rankings.member(clock.seconds, id))
  redis.call('HSET', keys.article(id), 'posted_at', clock.seconds)
  redis.call('HDEL', keys.article(id), 'closed_at')
  redis.call('SADD', keys.voters(id), article.author)
  redis.call('ZADD', keys.voting, clock.seconds, id)
  article_writes.hold_link(id, article.link_identity)
end

local function list(id, article, status)
  article_writes.set_status(id, status)
  if article.untold and not board.is_event() then
    start_afresh(id, article)
  end
  if articles.is_withheld(article.status) then
    article_writes.rank(id, article.posted_at, article.votes)
    return article.status == 'hidden' and 'restore' or 'approve'
  end
  article_writes.refile(id)
end

local function moderate(input)
  local id = input.article
  local texts = { 'status', 'author', 'link_identity', 'untold' }
  local article = bulk.record(keys.article(id), { 'posted_at', 'votes', 'revised' }, texts)
  local refused = board.refusal(board.role(input.person), 'moderators')
  if refused then
    return nil, refused
  elseif not articles.is_readable(id, input.person) or (article.status == 'deleted' and input.status ~= 'hidden') then
    return nil, articles.absence(id)
  elseif changes.is_unseen(article.revised, input.seen) then
    return nil, 'changed_meanwhile'
  elseif input.status == 'listed' and article.status ~= 'answered' and edits.waiting(id) then
    return edits.decide(input, true)
  end

  local act
  if article.status == 'deleted' then
    act = shut(id)
  elseif input.status == 'hidden' then
    act = hide(id, article, input.reason)
  else
    act = list(id, article, input.status)
  end
  if act then
    comments.follow_their_article(id)
  end
  local entry = { by = input.person, act = act, article = id, reason = input.reason }
  if act and article.status == 'deleted' then
    moderation.log(entry)
  elseif act then
    moderation.log_and_tell(article.author, entry, act == 'remove' and article.untold and 'refused' or nil)
  end
  if article.untold and input.status ~= 'hidden' then
    redis.call('HDEL', keys.article(id), 'untold')
    news.of_article(id, (cmsgpack.unpack(article.untold)))
  end
  article_writes.note_edit(id)
  -- No frame has an article that is withheld, and its author may have it open.
  changes.add('people', { article.author })
  return true
end

return call.once(requests.guarding(moderate))
