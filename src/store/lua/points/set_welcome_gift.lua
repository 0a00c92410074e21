-- The owner sets what each new member is issued.
-- In: owner, amount. Refuses: forbidden.
local board = require('board')
local call = require('call')
local keys = require('keys')

return call.once(function(input)
  if board.role(input.owner) ~= 'owner' then
    return nil, 'forbidden'
  end
  redis.call('HSET', keys.root, 'welcome_gift', input.amount)
  return true
end)
