-- The next step of reading every article and comment in full, and of keeping up with them afterwards.
-- In: how many `articles`, `comments` and `edits` the caller has seen.
-- Out: { seen (the same, afterwards), unseen (how many texts are left), edited and edited_comments (ids whose earlier
-- texts are void), articles (the listed ones among those and the new), sealed (the ids of those whose counts are
-- final), comments (as anybody sees them) }. Once `seen` stays the same, the caller is up to date.
local articles = require('articles')
local bulk = require('bulk')
local call = require('call')
local comments = require('comments')
local keys = require('keys')

local MOST_TEXTS = 500
local MOST_BYTES = 1000000

local ids = {}
local contents = {}
local loaded = {}
local bytes = 0

local function take_article(id)
  contents[id] = redis.call('HGET', keys.article(id), 'content') or nil
  table.insert(ids, id)
  bytes = bytes + #(contents[id] or '')
end

local function take_comment(id)
  local comment = comments.load(id)
  table.insert(loaded, comment)
  bytes = bytes + #comment.content
end

local function has_room()
  return #ids + #loaded < MOST_TEXTS and bytes < MOST_BYTES
end

local function take_edits(seen, reply)
  local edits =
    redis.call('ZRANGE', keys.edits, seen.edits + 1, '+inf', 'BYSCORE', 'LIMIT', 0, MOST_TEXTS, 'WITHSCORES')
  for index = 1, #edits, 2 do
    local id = tonumber(edits[index])
    if not has_room() then
      break
    elseif id > 0 and id <= seen.articles then
      take_article(id)
      table.insert(reply.edited, id)
    elseif id < 0 and -id <= seen.comments then
      take_comment(-id)
      table.insert(reply.edited_comments, -id)
    end
    seen.edits = tonumber(edits[index + 1])
  end
end

return call.plain(function(seen)
  local board_has = bulk.record(keys.root, { 'articles', 'comments', 'edits' })
  local reply = { seen = seen, edited = {}, edited_comments = {} }
  if seen.articles == 0 then
    seen.edits = board_has.edits
  end
  take_edits(seen, reply)
  while seen.articles < board_has.articles and has_room() do
    seen.articles = seen.articles + 1
    take_article(seen.articles)
  end
  while seen.comments < (board_has.comments or 0) and has_room() do
    seen.comments = seen.comments + 1
    take_comment(seen.comments)
  end

  reply.unseen = math.max(board_has.articles + (board_has.comments or 0) - seen.articles - seen.comments, 0)
  reply.articles = articles.rows(ids)
  local open = bulk.read('ZMSCORE', keys.voting, bulk.column(reply.articles, 'id'))
  reply.sealed = {}
  for index, row in ipairs(reply.articles) do
    row.content = contents[row.id]
    reply.sealed[#reply.sealed + 1] = not open[index] and row.id or nil
  end
  reply.comments = comments.present(loaded)
  return reply
end)
