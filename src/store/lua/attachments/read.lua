-- In: a picture's id. Out: the JPEG, in Base64. Refuses: not_found.
local call = require('call')
local keys = require('keys')

return call.plain(function(id)
  local jpeg = redis.call('GET', keys.attachment(id))
  if not jpeg then
    return nil, 'not_found'
  end
  return jpeg
end)
