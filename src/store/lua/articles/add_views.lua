-- In: views (pairs of an article and how many more times it was opened), visits (to any page).
local activity = require('activity')
local call = require('call')
local keys = require('keys')

return call.once(function(input)
  for _, pair in ipairs(input.views) do
    local id, count = unpack(pair)
    redis.call('HINCRBY', keys.article(id), 'views', count)
  end
  activity.count('visits', input.visits)
  return true
end)
