-- In: a person. Out: { tags, articles { id, title (if they may read it) } } that they follow.
local articles = require('articles')
local call = require('call')
local keys = require('keys')

return call.plain(function(person)
  local following = { tags = {}, articles = {} }
  for _, subject in ipairs(redis.call('SMEMBERS', keys.followed(person))) do
    local kind, name = string.match(subject, '(%S+) (.+)')
    if kind == 'tag' then
      table.insert(following.tags, name)
    else
      local title = articles.is_readable(name, person) and redis.call('HGET', keys.article(name), 'title') or ''
      table.insert(following.articles, { id = tonumber(name), title = title })
    end
  end
  return following
end)
