-- An article with its content, read once for many readers.
-- In: id, viewers. Out: { readership (see articles.lua), article, and for each viewer `voted` (1 or 0) and
-- `own` { saved, followed, is_asker, edit_waits, read_up_to, new_comments } }.
-- Refuses: not_found.
local articles = require('articles')
local bulk = require('bulk')
local call = require('call')
local keys = require('keys')
local rankings = require('rankings')
local readers = require('readers')

return call.plain(function(input)
  local id = input.id
  local article = articles.rows({ id }, true, true)[1]
  if not article then
    return nil, 'not_found'
  elseif article.status == 'deleted' then
    article.author = ''
    article.author_id = '0'
  end
  article.asker_banned = article.anonymous and redis.call('SISMEMBER', keys.unnamed_bans, id) == 1
  article.content = redis.call('HGET', keys.article(id), 'content') or nil
  article.mentions = redis.call('HGET', keys.article(id), 'mentions') or nil
  local member = rankings.member(article.posted_at, id)
  local author = redis.call('HGET', keys.article(id), 'author')
  article.reason = article.status == 'hidden' and redis.call('HGET', keys.article(id), 'reason') or nil
  local has_edit = redis.call('EXISTS', keys.waiting_edit(id)) == 1
  local followers = bulk.read('ZMSCORE', keys.followers('article ' .. id), input.viewers)
  local newest_comment = redis.call('HGET', keys.root, 'comments') or 0
  local own = {}
  for index, viewer in ipairs(input.viewers) do
    local mark = redis.call('HGET', keys.read_marks(viewer), id)
    own[index] = {
      saved = redis.call('ZSCORE', rankings.key('new', 'saved:' .. viewer), member) ~= false,
      followed = followers[index] ~= false,
      is_asker = article.anonymous and viewer == author or false,
      edit_waits = has_edit and viewer == author,
      read_up_to = tonumber(mark or newest_comment),
      new_comments = mark and readers.count_new(viewer, id, mark) or nil,
    }
  end
  return {
    readership = articles.readership(id, input.viewers),
    article = article,
    voted = bulk.read('SMISMEMBER', keys.voters(id), input.viewers),
    own = own,
  }
end)
