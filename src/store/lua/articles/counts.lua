-- In: pairs of an article and its time of posting. Out: the votes of each, or 0 if it is not listed.
local call = require('call')
local rankings = require('rankings')

return call.plain(function(wanted)
  local members = {}
  for index, pair in ipairs(wanted) do
    members[index] = rankings.member(pair[2], pair[1])
  end
  local votes = rankings.votes(members)
  for index = 1, #members do
    votes[index] = votes[index] or 0
  end
  return votes
end)
