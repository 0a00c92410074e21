-- In: members of the rankings. Out: the votes of each, or 0 if it is not listed.
local call = require('call')
local rankings = require('rankings')

return call.plain(function(members)
  local votes = rankings.votes(members)
  for index = 1, #members do
    votes[index] = votes[index] or 0
  end
  return votes
end)
