-- Says which of some keys, that have just been read, must be read from a copy instead: see backup/reader.rs.
-- In: id, and large: the places of those that take several reads, and so must hold still. The keys' suffixes follow in ARGV,
-- since they need not be text.
-- Out: { passing (the places of those that are not worth keeping), copies (triples of a place, the key of its copy and the
-- expiry that it had) }. Places count from 0. Refuses: changed_meanwhile.
local bulk = require('bulk')
local call = require('call')
local keys = require('keys')
local snapshot = require('snapshot')

return call.in_any_format(snapshot.guarding(function(input)
  local named = {}
  for index = 2, #ARGV do
    named[index - 1] = keys.root .. ARGV[index]
  end
  for _, place in ipairs(input.large) do
    if snapshot.keeps(ARGV[place + 2]) then
      snapshot.set_aside(input.id, named[place + 1])
    end
  end

  local verdict = { passing = {}, copies = {} }
  for index, expires_at in ipairs(bulk.read('HMGET', keys.snapshot(input.id), named)) do
    if not snapshot.keeps(ARGV[index + 1]) then
      table.insert(verdict.passing, index - 1)
    elseif expires_at then
      table.insert(verdict.copies, { index - 1, snapshot.copy(input.id, named[index]), tonumber(expires_at) })
    end
  end
  return verdict
end))
