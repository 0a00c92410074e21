-- In: after (an entry's number), count. Out: { entries, next }, newest first. Only an article that
-- anybody may see has its title.
local articles = require('articles')
local call = require('call')
local keys = require('keys')
local streams = require('streams')

return call.plain(function(input)
  local entries, cursor = streams.newest(keys.log, input.after, input.count)
  for _, entry in ipairs(entries) do
    entry.by_name = redis.call('HGET', keys.names, entry.by)
    entry.person_name = entry.person and redis.call('HGET', keys.names, entry.person) or nil
    local is_public = entry.article and articles.is_public(entry.article)
    entry.title = is_public and redis.call('HGET', keys.article(entry.article), 'title') or nil
  end
  return { entries = entries, next = cursor }
end)
