-- In: the `edition` of the boards that the caller knows, if any.
-- Out: { people (how many there have been), edition, boards (pairs of slug and id; none if the edition is the same), and
-- the boards whose making or removal is unfinished: planned and being_deleted; and once the site has an owner,
-- is_for_events }.
local bulk = require('bulk')
local call = require('call')
local keys = require('keys')

local function as_numbers(ids)
  for index, id in ipairs(ids) do
    ids[index] = tonumber(id)
  end
  return ids
end

return call.plain(function(known_edition)
  local stored = redis.call('HMGET', keys.root, 'owner', 'is_for_events', 'people', 'boards')
  local owner, is_for_events, people, last_board = unpack(stored)
  local planned = redis.call('HKEYS', keys.plans)
  local inventory = {
    people = tonumber(people) or 0,
    -- A new board raises the first, a deletion lowers the second, and a slug passes to another board as its plan ends.
    edition = table.concat({ last_board or 0, redis.call('HLEN', keys.slugs), unpack(planned) }, ' '),
    boards = {},
    planned = as_numbers(planned),
    being_deleted = as_numbers(redis.call('SMEMBERS', keys.being_deleted)),
  }
  if inventory.edition ~= known_edition then
    for slug, id in pairs(bulk.fields(redis.call('HGETALL', keys.slugs))) do
      table.insert(inventory.boards, { slug, tonumber(id) })
    end
  end
  if owner then
    inventory.is_for_events = is_for_events ~= false
  end
  return inventory
end)
