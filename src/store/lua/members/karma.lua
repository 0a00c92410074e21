-- The votes that others have given some of a person's listed articles. Summed when it is asked for, it
-- costs a vote nothing.
-- In: person, first and last (places among their articles). Out: the sum, or 0 while counts are hidden.
local board = require('board')
local call = require('call')
local programme = require('programme')
local rankings = require('rankings')

return call.plain(function(input)
  if programme.round().hidden then
    return 0
  end
  local members = redis.call('ZRANGE', rankings.key('new', 'author:' .. input.person), input.first, input.last)
  local own = board.settings().closing == 'days' and 1 or 0
  local sum = 0
  for _, votes in ipairs(rankings.votes(members)) do
    sum = sum + math.max((votes or 0) - own, 0)
  end
  return sum
end)
