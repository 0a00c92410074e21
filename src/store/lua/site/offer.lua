-- Lets one more token claim the site. Each instance prints a link of its own.
-- In: the token's hash. Refuses: owner_link_spent, if the site has its owner.
local call = require('call')
local keys = require('keys')

return call.plain(function(token_hash)
  if redis.call('HEXISTS', keys.root, 'owner') == 1 then
    return nil, 'owner_link_spent'
  end
  redis.call('SADD', keys.owner_links, token_hash)
  return true
end)
