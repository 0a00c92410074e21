-- Replaces the roster with one that the server has merged. Rows keep their numbers, and so their claims.
-- In: version (that was merged with), json, labels (of the key and secret columns),
-- seats (see seats.lua), changed (the rows whose cells are new), person, request, and result
-- (to give, now and for a repeat). Refuses: changed_meanwhile, request_conflict. Changes: board.
local board = require('board')
local bulk = require('bulk')
local call = require('call')
local keys = require('keys')
local requests = require('requests')
local seats = require('seats')

local function rename_claimants(fields)
  local claims = bulk.fields(redis.call('HGETALL', keys.claims))
  for index = 2, next(claims) and #fields or 0, 2 do
    local claimable = cjson.decode(fields[index])
    local person = claims[tostring(claimable.row)]
    -- A draw gives a row its person before they have joined, and until then they have no profile.
    if person and redis.call('HEXISTS', keys.joined, person) == 1 then
      redis.call('HSET', keys.names, person, claimable.name)
      redis.call('HSETNX', keys.likenesses, claimable.likeness, person)
    end
  end
end

local function change(input)
  if tonumber(redis.call('HGET', keys.root, 'roster_version')) ~= input.version then
    return nil, 'changed_meanwhile'
  end
  rename_claimants(input.seats)
  seats.replace(input.seats)
  redis.call('SET', keys.roster, input.json)
  redis.call('HSET', keys.root, 'roster_version', input.version + 1, 'roster_labels', cjson.encode(input.labels))
  local number = string.format('%d', board.revise())
  local changed = {}
  for index, row in ipairs(input.changed) do
    changed[2 * index - 1] = row
    changed[2 * index] = number
  end
  bulk.write('HSET', keys.row_changes, changed)
  return input.result
end

return call.once(requests.guarding(change))
