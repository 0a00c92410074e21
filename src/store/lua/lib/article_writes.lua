-- Stores, withholds and erases articles. A draft is { title, link, link_identity, content, byline, tags }.
local articles = require('articles')
local board = require('board')
local bulk = require('bulk')
local changes = require('changes')
local clock = require('clock')
local keys = require('keys')
local moderation = require('moderation')
local rankings = require('rankings')
local streams = require('streams')

local article_writes = {}

-- The article that is open for votes with this link.
function article_writes.holder_of(link_identity)
  local id = link_identity and tonumber(redis.call('HGET', keys.links, link_identity))
  local posted_at = id and redis.call('ZSCORE', keys.voting, id)
  if posted_at and articles.is_public(id) and clock.seconds < rankings.closes_at(posted_at, board.settings()) then
    return id
  end
end

function article_writes.write(id, draft)
  local fields = {}
  for _, field in ipairs({ 'title', 'link', 'link_identity', 'content', 'byline', 'tags' }) do
    if draft[field] then
      table.insert(fields, field)
      table.insert(fields, draft[field])
    end
  end
  bulk.write('HSET', keys.article(id), fields)
end

-- Gives a new article its id, and leaves it to the caller to rank it and to open its voting.
function article_writes.insert(draft, author, posted_at)
  local id = redis.call('HINCRBY', keys.root, 'articles', 1)
  redis.call('HSET', keys.article(id), 'author', author, 'posted_at', posted_at)
  article_writes.write(id, draft)
  redis.call('ZADD', rankings.key('new', 'author:' .. author), posted_at, rankings.member(posted_at, id))
  return id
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
  end
  article_writes.hold_link(id, draft.link_identity)
  redis.call('ZADD', keys.voting, posted_at, id)
  if status == 'listed' then
    rankings.add(id, posted_at, votes, settings)
  else
    redis.call('HSET', keys.article(id), 'status', status, 'votes', votes)
    redis.call('ZADD', keys.withheld, status == 'hidden' and 1 or 0, id)
  end
end

-- Removes all that its author wrote.
function article_writes.clear(id)
  local identity = redis.call('HGET', keys.article(id), 'link_identity')
  if identity and tonumber(redis.call('HGET', keys.links, identity)) == id then
    redis.call('HDEL', keys.links, identity)
  end
  redis.call('HDEL', keys.article(id), 'link', 'link_identity', 'content', 'tags')
  redis.call('HSET', keys.article(id), 'title', '')
end

-- Tells the search index, live viewers and any command that was meant for the earlier text or status.
function article_writes.note_edit(id)
  redis.call('ZADD', keys.edits, redis.call('HINCRBY', keys.root, 'edits', 1), id)
  redis.call('HSET', keys.article(id), 'revised', changes.add('articles', { id }))
end

-- Where votes are rationed, those on a hidden entry could otherwise never be cast elsewhere.
local function return_votes(id)
  local log = {}
  for _, person in ipairs(redis.call('SMEMBERS', keys.voters(id))) do
    if redis.call('HINCRBY', keys.spent, person, -1) == 0 then
      redis.call('HDEL', keys.spent, person)
    end
    log[#log + 1] = { person, 0 - id }
  end
  redis.call('UNLINK', keys.voters(id))
  if #log > 0 then
    redis.call('XADD', keys.ballots, streams.NEXT, clock.text, cmsgpack.pack(log))
  end
  redis.call('HSET', keys.article(id), 'votes', 0)
end

local function is_rationed()
  return board.settings().closing == 'cue' and board.settings().votes_per_person > 0
end

-- An entry that was hidden after the close has kept its votes, which a reopening must give back.
function article_writes.return_hidden_votes()
  if not is_rationed() then
    return
  end
  for _, id in ipairs(redis.call('ZRANGE', keys.withheld, 1, 1, 'BYSCORE')) do
    return_votes(id)
  end
end

-- Takes a listed article out of the rankings. It keeps its count in its own hash.
function article_writes.withhold(id, posted_at)
  redis.call('HSET', keys.article(id), 'votes', rankings.remove(id, posted_at))
  board.run_timers()
  if is_rationed() and (board.stage().voting ~= 'closed' or board.stage().open_at) then
    return_votes(id)
  end
  changes.add('removed', { id })
  board.revise()
end

function article_writes.erase(id)
  local key = keys.article(id)
  local author, posted_at, status = unpack(redis.call('HMGET', key, 'author', 'posted_at', 'status'))
  if not articles.is_withheld(status) then
    article_writes.withhold(id, posted_at)
  elseif status ~= 'deleted' then
    redis.call('HSET', key, 'shut', 1)
  end
  article_writes.clear(id)
  redis.call('HSET', key, 'status', 'deleted')
  redis.call('HDEL', key, 'picture', 'byline')
  redis.call('UNLINK', keys.picture(id))
  redis.call('ZREM', keys.withheld, id)
  redis.call('ZREM', rankings.key('new', 'author:' .. author), rankings.member(posted_at, id))
  moderation.close_reports(id)
  article_writes.note_edit(id)
end

return article_writes
