-- In: person, after (an entry of theirs), count. Out: their totals and a page of their statement.
-- Refuses: not_found, if `after` is not an entry of theirs.
local call = require('call')
local keys = require('keys')
local ledger = require('ledger')

-- The entry, and the side of it that `person` is on.
local function read(number, person)
  local entry = ledger.entry(number) or {}
  for _, side in pairs({ entry.from, entry.to }) do
    if side.person == person then
      return entry, side
    end
  end
end

local function other_name(entry, side)
  local other
  if entry.kind == 'grab' then
    other = redis.call('HGET', keys.packet(entry.subject), 'sender')
  elseif entry.kind == 'tip' and side == entry.from then
    other = entry.to.person
  elseif entry.kind == 'tip' then
    other = entry.from.person
  else
    return nil
  end
  return redis.call('HGET', keys.names, other) or nil
end

return call.plain(function(input)
  local wallet = ledger.wallet(input.person)
  local number = wallet.last_entry
  if input.after then
    local _, side = read(input.after, input.person)
    if not side then
      return nil, 'not_found'
    end
    number = side.previous
  end

  local lines = {}
  while number > 0 and #lines < input.count do
    local entry, side = read(number, input.person)
    lines[#lines + 1] = {
      entry = number,
      kind = entry.kind,
      at = entry.at,
      amount = entry.amount,
      outgoing = side == entry.from,
      balance = side.balance,
      subject = entry.subject,
      other = other_name(entry, side),
    }
    number = side.previous
  end
  return {
    balance = wallet.balance,
    received = wallet.balance + wallet.sent,
    sent = wallet.sent,
    statement = lines,
    next = number > 0 and string.format('%d', lines[#lines].entry) or nil,
  }
end)
