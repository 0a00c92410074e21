-- In: subject (see follow.lua), viewers. Out: for each, whether they follow it.
local bulk = require('bulk')
local call = require('call')
local keys = require('keys')

return call.plain(function(input)
  local scores = bulk.read('ZMSCORE', keys.followers(input.subject), input.viewers)
  for index = 1, #scores do
    scores[index] = scores[index] ~= false
  end
  return scores
end)
