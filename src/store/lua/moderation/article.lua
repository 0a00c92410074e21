-- A moderator lists an article, hides it or marks it answered.
-- In: person, article, status, reason, request, seen. Refuses: not_member, banned, forbidden, board_finished,
-- not_found, changed_meanwhile, request_conflict. Changes: articles, removed, people, board.
local article_writes = require('article_writes')
local articles = require('articles')
local board = require('board')
local bulk = require('bulk')
local call = require('call')
local changes = require('changes')
local keys = require('keys')
local moderation = require('moderation')
local requests = require('requests')

-- Each of these returns the act to log, if there is one.

-- What is left of a deleted article still shows its comments, until it is shut.
local function shut(id)
  if redis.call('HSET', keys.article(id), 'shut', 1) == 1 then
    changes.add('removed', { id })
    return 'remove'
  end
end

local function hide(id, article)
  moderation.close_reports(id)
  if not articles.is_withheld(article.status) then
    article_writes.withhold(id, article.posted_at)
  end
  article_writes.set_status(id, 'hidden')
  if article.status ~= 'hidden' then
    return 'remove'
  end
end

local function list(id, article, status)
  article_writes.set_status(id, status)
  if articles.is_withheld(article.status) then
    article_writes.rank(id, article.posted_at, article.votes)
    return article.status == 'hidden' and 'restore' or 'approve'
  end
  article_writes.refile(id)
end

local function moderate(input)
  local id = input.article
  local article = bulk.record(keys.article(id), { 'posted_at', 'votes', 'revised' }, { 'status', 'author' })
  local refused = board.refusal(board.role(input.person), 'moderators')
  if refused then
    return nil, refused
  elseif not articles.is_readable(id, input.person) or (article.status == 'deleted' and input.status ~= 'hidden') then
    return nil, articles.absence(id)
  elseif changes.is_unseen(article.revised, input.seen) then
    return nil, 'changed_meanwhile'
  end

  local act
  if article.status == 'deleted' then
    act = shut(id)
  elseif input.status == 'hidden' then
    act = hide(id, article)
  else
    act = list(id, article, input.status)
  end
  if act then
    moderation.log({ by = input.person, act = act, article = id, reason = input.reason })
  end
  article_writes.note_edit(id)
  -- No frame has an article that is withheld, and its author may have it open.
  changes.add('people', { article.author })
  return true
end

return call.once(requests.guarding(moderate))
