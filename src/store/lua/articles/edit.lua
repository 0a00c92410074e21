-- An author changes what they wrote, or a host a prepared entry.
-- Where posts wait for approval, so does the new text of one that is listed.
-- In: person, article, draft, mentioned, kept (the fields that stay as they are), request, seen.
-- Refuses: not_member, banned, board_finished, not_found, not_author, locked,
-- changed_meanwhile, link_is_fixed, duplicate_link, request_conflict. Changes: articles.
local article_writes = require('article_writes')
local articles = require('articles')
local board = require('board')
local bulk = require('bulk')
local call = require('call')
local changes = require('changes')
local edits = require('edits')
local keys = require('keys')
local requests = require('requests')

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
end

local function whole_draft(input)
  local draft = input.draft
  local waiting = edits.waiting(input.article)
  draft.mentions = input.mentioned.links
  for _, field in ipairs(input.kept) do
    if waiting then
      draft[field] = waiting[field]
    else
      draft[field] = redis.call('HGET', keys.article(input.article), field) or nil
    end
  end
  return draft
end

local function edit(input)
  local id = input.article
  local role = board.role(input.person)
  local article = bulk.record(keys.article(id), { 'posted_at', 'revised' }, { 'status', 'locked', 'untold', 'content' })
  local refused = refusal(input, article, role)
  if refused then
    return nil, refused
  end
  local draft = whole_draft(input)
  local link_refusal, holder = edits.link_refusal(id, draft)
  if link_refusal then
    return nil, link_refusal, holder
  end

  if article.status ~= 'pending' and articles.round_of(id).approval == 'required' and not board.moderates(role) then
    edits.put_up_for_approval(id, draft)
  else
    edits.apply(id, draft)
  end
  if article.untold and draft.content ~= article.content then
    redis.call('HSET', keys.article(id), 'untold', cmsgpack.pack(input.mentioned.people))
  end
  article_writes.note_edit(id)
  return true
end

return call.once(requests.guarding(edit))
