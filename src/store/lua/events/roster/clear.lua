-- Removes a roster of which no row has been claimed. Refuses: roster_in_use. Changes: board.
local board = require('board')
local call = require('call')
local keys = require('keys')

return call.once(function()
  if redis.call('EXISTS', keys.claims) == 1 then
    return nil, 'roster_in_use'
  end
  redis.call('UNLINK', keys.roster, keys.claimable_rows, keys.row_changes)
  redis.call('HDEL', keys.root, 'roster_labels')
  redis.call('HINCRBY', keys.root, 'roster_version', 1)
  board.revise()
  return true
end)
