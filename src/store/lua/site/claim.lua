-- Gives the site its owner, and spends all owner links. The main board is in another slot, so the
-- claim stays on record here until that board has been handed over.
-- In: token_hash, claim { owner, settings }. Refuses: owner_link_spent.
local call = require('call')
local keys = require('keys')

return call.once(function(input)
  if redis.call('SISMEMBER', keys.owner_links, input.token_hash) == 0 then
    return nil, 'owner_link_spent'
  end
  redis.call('DEL', keys.owner_links)
  redis.call('HSET', keys.root, 'owner', input.claim.owner.id, 'claim', cmsgpack.pack(input.claim))
  return true
end)
