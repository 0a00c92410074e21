-- In: article, viewer. Out: its picture, in Base64. Refuses: not_found.
local articles = require('articles')
local call = require('call')
local keys = require('keys')

return call.plain(function(input)
  local may_see = articles.is_readable(input.article, input.viewer)
  local jpeg = may_see and redis.call('GET', keys.picture(input.article))
  if not jpeg then
    return nil, 'not_found'
  end
  return jpeg
end)
