-- Where to look for a person's votes. A block is the thousand articles whose ids differ only in their last three digits.
-- Each person has a list of the blocks in which they have voted, which seldom changes, so a vote only reads it. The first
-- block is always looked in, and so a board that is no larger keeps no lists.
local bulk = require('bulk')
local keys = require('keys')

local voters = { BLOCK_SIZE = 1000 }

-- Each of `people` has voted for the article at the same place in `ids`, which are text.
function voters.note(people, ids)
  local who = {}
  local blocks = {}
  for place, id in ipairs(ids) do
    if #id > 3 then
      who[#who + 1] = people[place]
      blocks[#who] = string.sub(id, 1, -4) .. ' '
    end
  end
  local lists = {}
  local grown = {}
  for index, stored in ipairs(bulk.read('HMGET', keys.voted_blocks, who)) do
    local person = who[index]
    local list = lists[person] or stored or ' '
    if not string.find(list, ' ' .. blocks[index], 1, true) then
      lists[person] = list .. blocks[index]
      grown[#grown + 1] = person
      grown[#grown + 1] = lists[person]
    end
  end
  bulk.write('HSET', keys.voted_blocks, grown)
end

-- A list only grows at its end.
function voters.blocks_of(person)
  local blocks = { 0 }
  for block in string.gmatch(redis.call('HGET', keys.voted_blocks, person) or '', '%d+') do
    blocks[#blocks + 1] = block + 0
  end
  return blocks
end

return voters
