-- In: pairs of an article and how many more times it was opened.
local call = require('call')
local keys = require('keys')

return call.once(function(views)
  for _, pair in ipairs(views) do
    local id, count = unpack(pair)
    redis.call('HINCRBY', keys.article(id), 'views', count)
  end
  return true
end)
