-- Replaces an article's text with a draft: see article_writes.lua.
local article_writes = require('article_writes')
local articles = require('articles')
local attachments = require('attachments')
local bulk = require('bulk')
local clock = require('clock')
local keys = require('keys')
local moderation = require('moderation')
local outbox = require('outbox')
local rankings = require('rankings')

local edits = {}

local function others_have_voted(id, author)
  return redis.call('SCARD', keys.voters(id)) > redis.call('SISMEMBER', keys.voters(id), author)
end

function edits.waiting(id)
  local stored = redis.call('GET', keys.waiting_edit(id))
  return stored and cmsgpack.unpack(stored) or nil
end

-- The word to refuse with, and the article that has the link, if the draft's link cannot be had.
function edits.link_refusal(id, draft)
  local article = bulk.record(keys.article(id), {}, { 'author', 'link_identity', 'closed_at' })
  if draft.link_identity == article.link_identity then
    return nil
  elseif article.closed_at or others_have_voted(id, article.author) then
    -- Otherwise votes for one page could be turned into votes for another.
    return 'link_is_fixed'
  end
  local holder = article_writes.holder_of(draft.link_identity)
  return holder and 'duplicate_link', holder
end

function edits.apply(id, draft)
  article_writes.drop_waiting_edit(id)
  article_writes.clear(id)
  article_writes.write(id, draft)
  if redis.call('HEXISTS', keys.article(id), 'closed_at') == 0 then
    article_writes.hold_link(id, draft.link_identity)
  end
  redis.call('HSET', keys.article(id), 'edited_at', clock.seconds)
  article_writes.refile(id)
end

-- The article stays as it is meanwhile.
function edits.put_up_for_approval(id, draft)
  local earlier = article_writes.drop_waiting_edit(id)
  redis.call('HDEL', keys.article(id), 'refused_edit')
  redis.call('SET', keys.waiting_edit(id), cmsgpack.pack(draft))
  redis.call('ZADD', keys.waiting_edits, id, id)
  attachments.use('edit ' .. id, draft.content)
  if not earlier then
    outbox.announce('reports', { waiting = id })
  end
end

-- A moderator's word on the edit that waits. `input` is { person, article, reason }.
function edits.decide(input, is_approved)
  local id = input.article
  local draft = edits.waiting(id)
  if is_approved then
    local refused, holder = edits.link_refusal(id, draft)
    if refused then
      return nil, refused, holder
    end
    edits.apply(id, draft)
  else
    article_writes.refuse_waiting_edit(id)
  end
  local act = is_approved and 'approve_edit' or 'refuse_edit'
  local author = redis.call('HGET', keys.article(id), 'author')
  moderation.log_and_tell(author, { by = input.person, act = act, article = id, reason = input.reason })
  article_writes.note_edit(id)
  return true
end

function edits.refused(id)
  local stored = redis.call('HGET', keys.article(id), 'refused_edit')
  return stored and cmsgpack.unpack(stored) or nil
end

-- Its row as it would be with the edit that waits, or else with the one that was refused.
function edits.as_a_row(id)
  local row = articles.rows({ id }, true, true)[1]
  local waiting = edits.waiting(id)
  local draft = waiting or edits.refused(id)
  for _, field in ipairs({ 'title', 'link', 'content', 'byline' }) do
    row[field] = draft[field]
  end
  row.tags = rankings.tags(draft.tags)
  row.edit_waits = waiting ~= nil
  return row
end

return edits
