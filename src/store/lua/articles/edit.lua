-- An author changes what they wrote, or a host a prepared entry.
-- Where posts wait for approval, so does the new text.
-- In: person, article, draft, mentioned, kept (the fields that stay as they are), request, seen.
-- Refuses: not_member, banned, board_finished, not_found, not_author, locked, changed_meanwhile, link_is_fixed,
-- duplicate_link, request_conflict. Changes: articles, removed, board.
local article_writes = require('article_writes')
local articles = require('articles')
local board = require('board')
local bulk = require('bulk')
local call = require('call')
local changes = require('changes')
local clock = require('clock')
local keys = require('keys')
local requests = require('requests')

local function others_have_voted(id, author)
  return redis.call('SCARD', keys.voters(id)) > redis.call('SISMEMBER', keys.voters(id), author)
end

local function refusal(input, article, role)
  local refused = board.refusal(role, 'members')
  if refused then
    return refused
  elseif not article or article.status == 'deleted' then
    return articles.absence(input.article)
  elseif not article_writes.is_theirs(input.article, input.person, role) then
    return 'not_author'
  elseif article.locked or article.status == 'hidden' then
    return 'locked'
  elseif changes.is_unseen(article.revised, input.seen) then
    return 'changed_meanwhile'
  end
  -- Otherwise votes for one page could be turned into votes for another.
  local is_new_link = input.draft.link_identity ~= article.link_identity
  if is_new_link and (article.closed_at or others_have_voted(input.article, article.author)) then
    return 'link_is_fixed'
  end
end

local function edit(input)
  local id = input.article
  local draft = input.draft
  local role = board.role(input.person)
  local article = bulk.record(
    keys.article(id),
    { 'posted_at', 'closed_at', 'revised' },
    { 'author', 'status', 'locked', 'link_identity' }
  )
  draft.mentions = input.mentioned.links
  for _, field in ipairs(input.kept) do
    draft[field] = redis.call('HGET', keys.article(id), field) or nil
  end
  local refused = refusal(input, article, role)
  local holder = article_writes.holder_of(draft.link_identity)
  if refused then
    return nil, refused
  elseif holder and draft.link_identity ~= article.link_identity then
    return nil, 'duplicate_link', holder
  end

  article_writes.clear(id)
  article_writes.write(id, draft)
  if not article.closed_at then
    article_writes.hold_link(id, draft.link_identity)
  end
  redis.call('HSET', keys.article(id), 'edited_at', clock.seconds)
  if article.status ~= 'pending' and articles.round_of(id).approval == 'required' and not board.moderates(role) then
    article_writes.withhold(id, article.posted_at)
    article_writes.set_status(id, 'pending')
    changes.add('people', { article.author })
  end
  article_writes.refile(id)
  article_writes.note_edit(id)
  return true
end

return call.once(requests.guarding(edit))
