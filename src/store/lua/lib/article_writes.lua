-- Stores, withholds and erases articles. A draft is { title, link, link_identity, content, mentions, byline,
-- tags, anonymous }.
local articles = require('articles')
local attachments = require('attachments')
local ballots = require('ballots')
local board = require('board')
local bulk = require('bulk')
local changes = require('changes')
local clock = require('clock')
local inbox = require('inbox')
local keys = require('keys')
local programme = require('programme')
local rankings = require('rankings')
local voters = require('voters')

local article_writes = {}

-- The article that is open for votes with this link.
function article_writes.holder_of(link_identity)
  local id = link_identity and tonumber(redis.call('HGET', keys.links, link_identity))
  local posted_at = id and redis.call('ZSCORE', keys.voting, id)
  if posted_at and articles.is_public(id) and clock.seconds < rankings.closes_at(posted_at, board.settings()) then
    return id
  end
end

local DRAFT_FIELDS = { 'title', 'link', 'link_identity', 'content', 'mentions', 'byline', 'tags' }

-- `fields` are more names and values to store with it.
function article_writes.write(id, draft, fields)
  fields = fields or {}
  for _, field in ipairs(DRAFT_FIELDS) do
    if draft[field] then
      fields[#fields + 1] = field
      fields[#fields + 1] = draft[field]
    end
  end
  redis.call('HSET', keys.article(id), unpack(fields))
  if draft.content then
    attachments.use('article ' .. id, draft.content)
  end
end

-- Gives a new article its id, and leaves it to the caller to rank it and to open its voting. More names and values
-- to store with it may follow.
function article_writes.insert(draft, author, posted_at, round, ...)
  local id = redis.call('HINCRBY', keys.root, 'articles', '1')
  local id_text = string.format('%d', id)
  local time_text = string.format('%d', posted_at)
  article_writes.write(id_text, draft, { 'author', author, 'posted_at', time_text, ... })
  if draft.anonymous then
    redis.call('HSET', keys.article(id), 'anonymous', 1)
  end
  if round.id then
    redis.call('HSET', keys.article(id), 'step', round.id)
    redis.call('ZADD', keys.step_articles(round.id), id, id)
  end
  local own = (draft.anonymous and 'anonymous:' or 'author:') .. author
  redis.call('ZADD', rankings.key('new', own), time_text, rankings.member(posted_at, id))
  return id
end

-- Returns the edit that was waiting for approval, if there was one.
function article_writes.drop_waiting_edit(id)
  local stored = redis.call('GETDEL', keys.waiting_edit(id))
  if not stored then
    return nil
  end
  local draft = cmsgpack.unpack(stored)
  attachments.release('edit ' .. id, draft.content)
  redis.call('ZREM', keys.waiting_edits, id)
  return draft
end

-- Its author can still have what they wrote.
function article_writes.refuse_waiting_edit(id)
  local draft = article_writes.drop_waiting_edit(id)
  if draft then
    redis.call('HSET', keys.article(id), 'refused_edit', cmsgpack.pack(draft))
  end
end

-- Keeps the lists of what is withheld, and of what each author is waiting for, in step with it.
function article_writes.set_status(id, status)
  local author, posted_at, anonymous = unpack(redis.call('HMGET', keys.article(id), 'author', 'posted_at', 'anonymous'))
  local waiting = rankings.key('new', 'waiting:' .. author)
  redis.call('HSET', keys.article(id), 'status', status)
  redis.call('ZREM', keys.withheld, id)
  redis.call('ZREM', waiting, rankings.member(posted_at, id))
  if status == 'pending' then
    redis.call('ZADD', keys.withheld, 0, id)
    redis.call('ZADD', waiting, posted_at, rankings.member(posted_at, id))
  elseif status == 'hidden' then
    redis.call('ZADD', keys.withheld, 1, id)
  end
  local is_off_the_profile = not anonymous and (status == 'pending' or status == 'hidden')
  redis.call(is_off_the_profile and 'SADD' or 'SREM', keys.withheld_articles(author), id)
  if status == 'hidden' then
    article_writes.refuse_waiting_edit(id)
    inbox.tidy_after(id)
  elseif status == 'deleted' then
    article_writes.drop_waiting_edit(id)
    inbox.tidy_after(id)
  end
end

-- Brings the rankings of a listed article's tags and round in line with it.
function article_writes.refile(id)
  local article = bulk.record(keys.article(id), { 'posted_at', 'position', 'step' }, { 'tags', 'status' })
  if articles.is_withheld(article.status) then
    return
  end
  local member = rankings.member(article.posted_at, id)
  rankings.retag(member, not programme.is_backstage(article.step) and article.tags)
  if article.step then
    local scope = rankings.scope_of(article.step)
    redis.call('ZADD', rankings.key('new', scope), article.posted_at, member)
    redis.call('ZADD', rankings.key('listed', scope), article.position or article.posted_at, member)
    rankings.write({ ids = { id }, times = { article.posted_at }, votes = rankings.votes({ member }) })
  end
end

function article_writes.rank(id, posted_at, votes)
  rankings.add({ ids = { id }, times = { posted_at }, votes = { votes } })
  article_writes.refile(id)
end

function article_writes.hold_link(id, link_identity)
  if link_identity and not article_writes.holder_of(link_identity) then
    redis.call('HSET', keys.links, link_identity, id)
  end
end

-- Opens an inserted article for votes, as listed, pending or hidden. Unless voting closes on cue, it starts
-- with its author's vote.
function article_writes.open(id, draft, author, posted_at, status)
  local settings = board.settings()
  local votes = 0
  if settings.closing == 'days' then
    votes = redis.call('SADD', keys.voters(id), author)
    voters.note({ author }, { tostring(id) })
  end
  article_writes.hold_link(id, draft.link_identity)
  redis.call('ZADD', keys.voting, posted_at, id)
  if status == 'listed' then
    article_writes.rank(id, posted_at, votes)
  else
    redis.call('HSET', keys.article(id), 'votes', votes)
    article_writes.set_status(id, status)
  end
end

-- An entry that its host has put in. It outlives a clear, and any host may correct it.
function article_writes.mark_prepared(id)
  redis.call('HSET', keys.article(id), 'prepared', 1)
end

-- All of an article that a copy of it needs.
function article_writes.read_whole(id)
  -- stylua: ignore
  local entry = bulk.record(keys.article(id), { 'posted_at', 'step', 'position' }, {
    'author', 'status', 'title', 'link', 'link_identity', 'content', 'byline', 'tags', 'picture', 'prepared', 'copy_of',
  })
  entry.id = id
  entry.jpeg = entry.picture and redis.call('GET', keys.picture(id))
  return entry
end

-- It was accepted once, so no rule of publishing is asked again.
function article_writes.add_copy(entry, round)
  local id = article_writes.insert(entry, entry.author, clock.seconds, round)
  for _, field in ipairs({ 'position', 'picture', 'prepared', 'copy_of' }) do
    if entry[field] then
      redis.call('HSET', keys.article(id), field, entry[field])
    end
  end
  if entry.jpeg then
    redis.call('SET', keys.picture(id), entry.jpeg)
  end
  article_writes.open(id, entry, entry.author, clock.seconds, entry.status == 'hidden' and 'hidden' or 'listed')
  return id
end

-- Removes all that its author wrote.
function article_writes.clear(id)
  local identity = redis.call('HGET', keys.article(id), 'link_identity')
  if identity and tonumber(redis.call('HGET', keys.links, identity)) == id then
    redis.call('HDEL', keys.links, identity)
  end
  attachments.release('article ' .. id, redis.call('HGET', keys.article(id), 'content'))
  redis.call('HDEL', keys.article(id), 'link', 'link_identity', 'content', 'mentions', 'tags', 'byline', 'refused_edit')
  redis.call('HSET', keys.article(id), 'title', '')
end

-- Tells the search index, live viewers and any command that was meant for the earlier text or status.
function article_writes.note_edit(id)
  changes.tell_search(id)
  redis.call('HSET', keys.article(id), 'revised', changes.add('articles', { id }))
end

local function is_rationed(round)
  return round.id and round.votes_per_person > 0
end

-- An entry that was hidden after the close has kept its votes, which a reopening must give back.
function article_writes.return_hidden_votes(round)
  if not is_rationed(round) then
    return
  end
  for _, id in ipairs(redis.call('ZRANGE', keys.step_articles(round.id), 0, -1)) do
    if redis.call('ZSCORE', keys.withheld, id) == '1' then
      ballots.return_votes(round, id)
    end
  end
end

-- Takes a listed article out of the rankings. It keeps its count in its own hash.
function article_writes.withhold(id, posted_at)
  redis.call('HSET', keys.article(id), 'votes', rankings.remove(id, posted_at))
  programme.run_timers()
  local round = articles.round_of(id)
  if is_rationed(round) and (round.voting ~= 'closed' or round.open_at) then
    ballots.return_votes(round, id)
  end
  changes.add('removed', { id })
  board.revise()
end

-- Its reports stay open.
function article_writes.erase(id)
  local key = keys.article(id)
  local author, posted_at, status = unpack(redis.call('HMGET', key, 'author', 'posted_at', 'status'))
  if not articles.is_withheld(status) then
    article_writes.withhold(id, posted_at)
  elseif status ~= 'deleted' then
    redis.call('HSET', key, 'shut', 1)
  end
  if status == 'pending' then
    changes.add('people', { author })
  end
  article_writes.clear(id)
  article_writes.set_status(id, 'deleted')
  redis.call('HDEL', key, 'picture')
  redis.call('UNLINK', keys.picture(id))
  for _, own in ipairs({ 'author:', 'anonymous:' }) do
    redis.call('ZREM', rankings.key('new', own .. author), rankings.member(posted_at, id))
  end
  article_writes.note_edit(id)
end

-- Whether `person`, who has `role`, may change it.
function article_writes.is_theirs(id, person, role)
  local author, is_prepared = unpack(redis.call('HMGET', keys.article(id), 'author', 'prepared'))
  return author == person or (is_prepared and board.hosts(role))
end

return article_writes
