-- In: an upload's id. Out: its file. Refuses: upload_expired.
local call = require('call')
local keys = require('keys')

return call.plain(function(id)
  local file = redis.call('GET', keys.upload(id))
  if not file then
    return nil, 'upload_expired'
  end
  return file
end)
