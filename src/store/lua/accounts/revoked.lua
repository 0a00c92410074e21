-- In: the number of the last revocation that the caller has seen, if any.
-- Out: { latest, token_hashes }, without the hashes if the caller has missed some.
local call = require('call')
local keys = require('keys')
local streams = require('streams')

return call.plain(function(after)
  local entries, latest = streams.since(keys.revoked, after)
  for index, entry in ipairs(entries or {}) do
    entries[index] = entry[2][2]
  end
  return { latest = latest, token_hashes = entries }
end)
