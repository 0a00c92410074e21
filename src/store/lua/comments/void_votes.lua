-- One step of withdrawing a person's votes for the comments of others.
-- In: person. Out: how many were withdrawn, and whether there are more. Changes: comment_votes.
local call = require('call')
local changes = require('changes')
local comments = require('comments')
local keys = require('keys')

local STEP = 200

return call.once(function(person)
  local withdrawn = {}
  local ids = redis.call('SRANDMEMBER', keys.comment_votes(person), STEP)
  for _, id in ipairs(ids) do
    local comment = comments.load(tonumber(id))
    if comments.count_vote(comment, person, -1) then
      table.insert(withdrawn, comment.id)
    end
  end
  if #withdrawn > 0 then
    changes.add('comment_votes', withdrawn)
  end
  return { #withdrawn, #ids == STEP }
end)
