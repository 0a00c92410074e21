-- In: a token's hash. Out: whether it can claim the site.
local call = require('call')
local keys = require('keys')

return call.plain(function(token_hash)
  return redis.call('SISMEMBER', keys.owner_links, token_hash) == 1
end)
