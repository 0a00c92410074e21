-- One step of finding the open articles that a person has voted for.
-- In: person, cursor (how many of their blocks have been looked in). Out: the next cursor, which is '0' at the end, and
-- the articles.
local call = require('call')
local keys = require('keys')
local voters = require('voters')

return call.plain(function(input)
  local blocks = voters.blocks_of(input.person)
  local place = input.cursor + 1
  local first = blocks[place] * voters.BLOCK_SIZE
  local ids = {}
  for id = first, math.min(first + voters.BLOCK_SIZE - 1, redis.call('HGET', keys.root, 'articles')) do
    if redis.call('SISMEMBER', keys.voters(string.format('%d', id)), input.person) == 1 then
      ids[#ids + 1] = id
    end
  end
  return { place < #blocks and tostring(place) or '0', ids }
end)
