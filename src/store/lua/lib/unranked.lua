-- The counts that the rankings do not have yet, each with its time of posting, by article. A batch of votes reads and writes
-- only these, and `rankings.catch_up` moves them into the sorted sets once for many batches. Whatever reads a count or
-- an order prefers them, so no read is behind and none has to write.
local bulk = require('bulk')
local keys = require('keys')

local unranked = {}

-- Text would take several times as long to read and to write.
local LAYOUT = '<dd'

-- What `unranked.all` has read.
local all

function unranked.count()
  return redis.call('HLEN', keys.unranked)
end

-- As tallies: see tallies.lua. `ids` are text. Those that are not here have false.
function unranked.read(ids)
  if all then
    local found = { ids = ids, times = {}, votes = {} }
    for index, id in ipairs(ids) do
      found.times[index] = all.times[all.place_of[id]] or false
      found.votes[index] = all.votes[all.place_of[id]] or false
    end
    return found
  end
  local times = bulk.read('HMGET', keys.unranked, ids)
  local votes = {}
  for place = 1, #ids do
    if times[place] then
      times[place], votes[place] = struct.unpack(LAYOUT, times[place])
    else
      votes[place] = false
    end
  end
  return { ids = ids, times = times, votes = votes }
end

-- As tallies, with the `place_of` each id.
function unranked.all()
  if not all then
    local stored = redis.call('HGETALL', keys.unranked)
    all = { ids = {}, times = {}, votes = {}, place_of = {} }
    for place = 1, #stored / 2 do
      all.ids[place] = stored[2 * place - 1]
      all.place_of[all.ids[place]] = place
      all.times[place], all.votes[place] = struct.unpack(LAYOUT, stored[2 * place])
    end
  end
  return all
end

-- Those of `tallies` that are at `places`.
function unranked.write(tallies, places)
  local fields = {}
  for index, place in ipairs(places) do
    fields[2 * index - 1] = tallies.ids[place]
    fields[2 * index] = struct.pack(LAYOUT, tallies.times[place], tallies.votes[place])
  end
  bulk.write('HSET', keys.unranked, fields)
  all = nil
end

function unranked.remove(id)
  redis.call('HDEL', keys.unranked, id)
  all = nil
end

function unranked.clear()
  redis.call('DEL', keys.unranked)
  all = nil
end

return unranked
