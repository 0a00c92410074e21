-- In: person, article, is_saved. Refuses: not_found.
local articles = require('articles')
local call = require('call')
local keys = require('keys')
local rankings = require('rankings')

return call.once(function(input)
  if not articles.is_readable(input.article, input.person) then
    return nil, articles.absence(input.article)
  end
  local key = rankings.key('new', 'saved:' .. input.person)
  local posted_at = redis.call('HGET', keys.article(input.article), 'posted_at')
  if input.is_saved then
    redis.call('ZADD', key, posted_at, rankings.member(posted_at, input.article))
  else
    redis.call('ZREM', key, rankings.member(posted_at, input.article))
  end
  return true
end)
