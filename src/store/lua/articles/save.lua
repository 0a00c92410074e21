-- A person's saved articles are in the order of saving, which a second press does not change.
-- In: person, article, is_saved. Refuses: not_found.
local articles = require('articles')
local call = require('call')
local clock = require('clock')
local keys = require('keys')
local rankings = require('rankings')

return call.once(function(input)
  -- Its time of posting, by which it is filed here, is not settled until it has been listed.
  local is_unlisted = redis.call('HEXISTS', keys.article(input.article), 'untold') == 1
  if is_unlisted or not articles.is_readable(input.article, input.person) then
    return nil, articles.absence(input.article)
  end
  local key = rankings.key('new', 'saved:' .. input.person)
  local posted_at = redis.call('HGET', keys.article(input.article), 'posted_at')
  if input.is_saved then
    local latest = redis.call('ZRANGE', key, -1, -1, 'WITHSCORES')[2] or 0
    redis.call('ZADD', key, 'NX', math.max(clock.seconds, latest + 1), rankings.member(posted_at, input.article))
  else
    redis.call('ZREM', key, rankings.member(posted_at, input.article))
  end
  return true
end)
