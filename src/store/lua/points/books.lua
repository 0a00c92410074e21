-- In: the viewer. Out: the board's totals. Refuses: forbidden.
local board = require('board')
local call = require('call')
local ledger = require('ledger')

return call.plain(function(viewer)
  if board.role(viewer) ~= 'owner' then
    return nil, 'forbidden'
  end
  return ledger.books()
end)
