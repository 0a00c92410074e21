-- In: `about`, `logo` or `backdrop`. Out: its contents. Refuses: not_found.
local call = require('call')
local keys = require('keys')

return call.plain(function(field)
  local contents = redis.call('HGET', keys.look, field)
  if not contents then
    return nil, 'not_found'
  end
  return contents
end)
