-- An article with its content, read once for many readers.
-- In: id, viewers. Out: { readership (see articles.lua), article, and for each viewer `voted` (1 or 0), `saved` and
-- `own` }.
-- Refuses: not_found.
local articles = require('articles')
local bulk = require('bulk')
local call = require('call')
local keys = require('keys')
local rankings = require('rankings')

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
  local saved = {}
  local own = {}
  for index, viewer in ipairs(input.viewers) do
    saved[index] = redis.call('ZSCORE', rankings.key('new', 'saved:' .. viewer), member) ~= false
    own[index] = article.anonymous and viewer == author or false
  end
  return {
    readership = articles.readership(id, input.viewers),
    article = article,
    voted = bulk.read('SMISMEMBER', keys.voters(id), input.viewers),
    saved = saved,
    own = own,
  }
end)
