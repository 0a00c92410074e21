-- In: the number of an entry. Out: the next entries after it.
local call = require('call')
local keys = require('keys')
local ledger = require('ledger')
local streams = require('streams')

return call.plain(function(after)
  local entries = redis.call('XRANGE', keys.ledger, streams.id(after + 1), '+', 'COUNT', 500)
  for index, entry in ipairs(entries) do
    entries[index] = ledger.parse(entry)
  end
  return entries
end)
