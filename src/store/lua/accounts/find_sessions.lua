-- In: tokens' hashes. Out, for each: { person, seconds_left }, or the refusal sign_in_required.
local call = require('call')
local keys = require('keys')

local function find(token_hash)
  local key = keys.session(token_hash)
  local id = redis.call('GET', key)
  if not id then
    return { refused = 'sign_in_required' }
  end
  local person = { id = tonumber(id), name = redis.call('HGET', keys.person(id), 'name') }
  return { ok = { person = person, seconds_left = redis.call('TTL', key) } }
end

return call.plain(function(token_hashes)
  local outcomes = {}
  for index, token_hash in ipairs(token_hashes) do
    outcomes[index] = find(token_hash)
  end
  return outcomes
end)
