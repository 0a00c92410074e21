-- In: a scan's cursor. Out: { cursor, as_of (a ledger entry), wallets (pairs of person and text) }.
local call = require('call')
local keys = require('keys')
local streams = require('streams')

return call.plain(function(cursor)
  local next_cursor, found = unpack(redis.call('HSCAN', keys.wallets, cursor, 'COUNT', 1000))
  local wallets = {}
  for index = 1, #found, 2 do
    wallets[#wallets + 1] = { found[index], found[index + 1] }
  end
  return { cursor = next_cursor, as_of = streams.latest(keys.ledger), wallets = wallets }
end)
