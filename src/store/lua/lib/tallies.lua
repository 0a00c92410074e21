-- What a vote needs to know of articles. Tallies are three columns, which spare a batch a table for each article:
-- `ids`, `times` (of posting; false unless it is unsealed) and `votes` (false unless it is also listed).
local bulk = require('bulk')
local keys = require('keys')
local rankings = require('rankings')
local unranked = require('unranked')

local tallies = {}

function tallies.read(ids)
  local found = unranked.read(ids)
  local places = {}
  local ranked = {}
  for place = 1, #ids do
    if not found.times[place] then
      places[#places + 1] = place
      ranked[#places] = ids[place]
    end
  end

  local members = {}
  for index, posted_at in ipairs(bulk.read('ZMSCORE', keys.voting, ranked)) do
    found.times[places[index]] = posted_at and posted_at + 0
    members[index] = posted_at and rankings.member(posted_at, ranked[index]) or ''
  end
  for index, votes in ipairs(rankings.ranked_votes(members)) do
    found.votes[places[index]] = votes
  end
  return found
end

return tallies
