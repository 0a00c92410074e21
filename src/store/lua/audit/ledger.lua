-- In: the number of an entry. Out: the next entries after it.
local call = require('call')
local keys = require('keys')
local ledger = require('ledger')
local streams = require('streams')

local ENOUGH = 500

return call.plain(function(after)
  local entries = {}
  for _, item in ipairs(redis.call('XRANGE', keys.ledger, streams.id(after + 1), '+', 'COUNT', ENOUGH / 5)) do
    for _, entry in ipairs(#entries < ENOUGH and ledger.parse(item) or {}) do
      entries[#entries + 1] = entry.number > after and entry or nil
    end
  end
  return entries
end)
