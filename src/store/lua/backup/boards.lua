-- In: the id of a snapshot of the site.
-- Out: for each board that has a slug in it, its id and whether it still has a plan, and so may not exist yet.
local call = require('call')
local keys = require('keys')
local snapshot = require('snapshot')

return call.in_any_format(function(id)
  local boards = redis.call('HVALS', snapshot.find(id, keys.slugs))
  local plans = snapshot.find(id, keys.plans)
  for index, board in ipairs(boards) do
    boards[index] = { tonumber(board), redis.call('HEXISTS', plans, board) == 1 }
  end
  return boards
end)
