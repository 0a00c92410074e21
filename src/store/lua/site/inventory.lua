-- Out: { people (how many there have been), boards (pairs of slug and id), and the boards whose making or
-- removal is unfinished: planned and being_deleted; and once the site has an owner, is_for_events }.
local bulk = require('bulk')
local call = require('call')
local keys = require('keys')

local function as_numbers(ids)
  for index, id in ipairs(ids) do
    ids[index] = tonumber(id)
  end
  return ids
end

return call.plain(function()
  local boards = {}
  for slug, id in pairs(bulk.fields(redis.call('HGETALL', keys.slugs))) do
    boards[#boards + 1] = { slug, tonumber(id) }
  end
  local owner, is_for_events = unpack(redis.call('HMGET', keys.root, 'owner', 'is_for_events'))
  local inventory = {
    people = tonumber(redis.call('HGET', keys.root, 'people')) or 0,
    boards = boards,
    planned = as_numbers(redis.call('HKEYS', keys.plans)),
    being_deleted = as_numbers(redis.call('SMEMBERS', keys.being_deleted)),
  }
  if owner then
    inventory.is_for_events = is_for_events ~= false
  end
  return inventory
end)
