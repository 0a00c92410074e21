-- In: tokens' hashes.
-- Out: the time, and each one's session (see sessions.lua) or an empty text.
local call = require('call')
local clock = require('clock')
local keys = require('keys')

return call.plain(function(token_hashes)
  for index, token_hash in ipairs(token_hashes) do
    token_hashes[index] = keys.session(token_hash)
  end
  local found = redis.call('MGET', unpack(token_hashes))
  for index = 1, #found do
    found[index] = found[index] or ''
  end
  return { clock.seconds, found }
end)
