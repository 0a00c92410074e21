-- In: pairs of a member and an article, all of whose comments they have now been shown.
local board = require('board')
local call = require('call')
local keys = require('keys')

return call.plain(function(marks)
  local newest = redis.call('HGET', keys.root, 'comments')
  for _, mark in ipairs(marks) do
    local person, article = unpack(mark)
    if board.role(person) and redis.call('EXISTS', keys.article(article)) == 1 then
      redis.call('HSET', keys.read_marks(person), article, newest)
    end
  end
  return true
end)
