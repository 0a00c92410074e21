-- Commands on many members at once. One call costs far less than one for each.
local bulk = {}

-- `unpack` fails near 8,000 values. This is even, so that pairs stay together.
local CHUNK = 2000

function bulk.write(command, key, arguments)
  for first = 1, #arguments, CHUNK do
    redis.call(command, key, unpack(arguments, first, math.min(first + CHUNK - 1, #arguments)))
  end
end

-- HMGET or ZMSCORE, as a table from member to value that leaves out the missing.
function bulk.read(command, key, members)
  local found = {}
  for first = 1, #members, CHUNK do
    local values = redis.call(command, key, unpack(members, first, math.min(first + CHUNK - 1, #members)))
    for index = 1, #values do
      found[members[first + index - 1]] = values[index] or nil
    end
  end
  return found
end

-- The named fields of a hash, or nil if it lacks the first. Those in `numbers` are converted.
function bulk.record(key, numbers, texts)
  local fields = { unpack(numbers) }
  for _, field in ipairs(texts or {}) do
    fields[#fields + 1] = field
  end
  local record = bulk.read('HMGET', key, fields)
  for _, field in ipairs(numbers) do
    record[field] = tonumber(record[field])
  end
  return record[fields[1]] and record
end

-- A flat list of names and values, as a table.
function bulk.fields(flat)
  local fields = {}
  for index = 1, #flat, 2 do
    fields[flat[index]] = flat[index + 1]
  end
  return fields
end

-- The distinct values that `items` have in `field`.
function bulk.distinct(items, field)
  local seen, values = {}, {}
  for _, item in ipairs(items) do
    local value = item[field]
    if value and not seen[value] then
      seen[value], values[#values + 1] = true, value
    end
  end
  return values
end

return bulk
