-- In: the id of a snapshot of the site.
-- Out: the boards that it names, and whether any of them is still being founded.
local call = require('call')
local keys = require('keys')
local snapshot = require('snapshot')

return call.plain(function(id)
  local boards = redis.call('HVALS', (snapshot.find(id, keys.slugs)))
  for index, board in ipairs(boards) do
    boards[index] = tonumber(board)
  end
  return { boards, redis.call('EXISTS', (snapshot.find(id, keys.founding))) == 1 }
end)
