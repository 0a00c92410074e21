-- Keeps an uploaded file while its host looks at the preview.
-- In: id, file (in Base64).
local call = require('call')
local keys = require('keys')

return call.plain(function(input)
  redis.call('SET', keys.upload(input.id), input.file, 'EX', 3600)
  return true
end)
