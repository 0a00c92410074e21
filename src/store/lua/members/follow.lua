-- A member follows an article or a tag, or stops.
-- In: person, subject ("article ID" or "tag NAME"), is_following. Refuses: not_found, too_many_followed.
local articles = require('articles')
local call = require('call')
local keys = require('keys')

local MOST = 1000

return call.once(function(input)
  local own = keys.followed(input.person)
  if not input.is_following then
    redis.call('SREM', own, input.subject)
    redis.call('ZREM', keys.followers(input.subject), input.person)
    return true
  end
  local article = string.match(input.subject, '^article (%d+)')
  if article and not articles.is_readable(article, input.person) then
    return nil, articles.absence(article)
  elseif redis.call('SCARD', own) >= MOST and redis.call('SISMEMBER', own, input.subject) == 0 then
    return nil, 'too_many_followed'
  end
  redis.call('SADD', own, input.subject)
  redis.call('ZADD', keys.followers(input.subject), input.person, input.person)
  return true
end)
