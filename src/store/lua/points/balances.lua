-- In: people. Out: for each, [balance, sent].
local call = require('call')
local ledger = require('ledger')

return call.plain(function(people)
  ledger.load(people)
  local found = {}
  for index, person in ipairs(people) do
    found[index] = { ledger.wallet(person).balance, ledger.wallet(person).sent }
  end
  return found
end)
