-- In: a person. Out: { id, name, role, joined_at, articles, comments, karma (of their comments), written
-- (all of their articles, withheld or not) }.
-- Refuses: not_found.
local board = require('board')
local call = require('call')
local keys = require('keys')
local programme = require('programme')
local rankings = require('rankings')

return call.plain(function(person)
  local name = redis.call('HGET', keys.names, person)
  local joined_ms = redis.call('HGET', keys.joined, person)
  if not name then
    return nil, 'not_found'
  end
  local written = redis.call('ZCARD', rankings.key('new', 'author:' .. person))
  return {
    id = person,
    name = name,
    role = board.role(person) or 'stranger',
    joined_at = joined_ms and math.floor(joined_ms / 1000) or nil,
    articles = written - redis.call('SCARD', keys.withheld_articles(person)),
    written = written,
    comments = redis.call('ZCARD', keys.commented(person)) - redis.call('SCARD', keys.hidden_comments(person)),
    karma = not programme.round().hidden and (tonumber(redis.call('HGET', keys.karma, person)) or 0) or nil,
  }
end)
