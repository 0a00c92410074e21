-- Takes a root to the next format in short steps: see migrations.rs. How far it has got is stored with each
-- step, so any instance can make the next one, at any time. No other script runs on the root meanwhile.
local appearances = require('appearances')
local formats = require('formats')
local keys = require('keys')

local upgrade = {}

function upgrade.begin(format)
  if formats.stored() == format - 1 and redis.call('HEXISTS', keys.root, 'upgrading') == 0 then
    formats.record(format)
    redis.call('HSET', keys.root, 'upgrading', cmsgpack.pack(1))
  end
end

-- Format 1 did not store what a board was made as. A contest's preset lists its entries, and caps the votes.
function upgrade.looks_like_qa(settings)
  local ranks_what_guests_post = settings.posting ~= 'host' and settings.ranking ~= 'listed'
  return settings.closing == 'cue' and ranks_what_guests_post and settings.votes_per_person == 0
end

-- What only the server can work out from each of `texts`: see migrations.rs. If this call has not brought all of the
-- `answers`, it returns nil, and the step is to be made again once the server has seen `upgrade.question`.
function upgrade.derived(kind, texts)
  local known = upgrade.answers[kind] or {}
  for _, text in ipairs(texts) do
    if known[text] == nil then
      upgrade.question = { kind = kind, texts = texts }
      return nil
    end
  end
  return known
end

-- A step that goes through the hash `key`. `name_of` gives a name and its person from a field and its value.
function upgrade.holding_appearances(key, name_of)
  return function(cursor)
    local next_cursor, found = unpack(redis.call('HSCAN', key, cursor or 0, 'COUNT', 1000))
    local names = {}
    local people = {}
    for index = 1, #found, 2 do
      local name, person = name_of(found[index], found[index + 1])
      table.insert(names, name)
      table.insert(people, person)
    end
    local looks = upgrade.derived('appearances', names)
    if not looks then
      return cursor or '0'
    end
    for index, name in ipairs(names) do
      appearances.hold(looks[name], people[index])
    end
    return next_cursor ~= '0' and next_cursor or nil
  end
end

-- Each of `steps` takes its own last result, at first nil, and is called until it returns nil.
-- Returns whether there is more to do.
function upgrade.advance(format, steps, answers)
  upgrade.answers = answers
  upgrade.begin(format)
  local progress = redis.call('HGET', keys.root, 'upgrading')
  if formats.stored() ~= format or not progress then
    return false
  end
  local number, cursor = cmsgpack.unpack(progress)
  cursor = steps[number](cursor)
  if cursor then
    redis.call('HSET', keys.root, 'upgrading', cmsgpack.pack(number, cursor))
  elseif number < #steps then
    redis.call('HSET', keys.root, 'upgrading', cmsgpack.pack(number + 1))
  else
    redis.call('HDEL', keys.root, 'upgrading')
  end
  return true
end

return upgrade
