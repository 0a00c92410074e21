-- In: tokens' hashes. Out, for each: [[id, name], seconds_left], or the refusal sign_in_required.
local call = require('call')
local keys = require('keys')

return call.plain(function(token_hashes)
  local outcomes = {}
  for index, token_hash in ipairs(token_hashes) do
    local key = keys.session(token_hash)
    local id = redis.call('GET', key)
    outcomes[index] = id and { { id, redis.call('HGET', keys.person(id), 'name') }, redis.call('TTL', key) }
      or 'sign_in_required'
  end
  return outcomes
end)
