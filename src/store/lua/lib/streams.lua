-- Streams whose entries are numbered 1, 2, 3, so that a reader can tell when it has missed one.
local streams = {}

-- The id that makes XADD take the next number.
streams.NEXT = '0-*'

function streams.number(id)
  return tonumber(string.sub(id, 3))
end

function streams.id(number)
  return string.format('0-%d', number)
end

function streams.latest(key)
  local entry = redis.call('XREVRANGE', key, '+', '-', 'COUNT', '1')[1]
  return entry and streams.number(entry[1]) or 0
end

-- A page of a stream whose entries are packed tables, newest first, and the cursor of the next page.
function streams.newest(key, after, count)
  local entries = redis.call('XREVRANGE', key, after and streams.id(after - 1) or '+', '-', 'COUNT', count + 1)
  local page = {}
  for index = 1, math.min(#entries, count) do
    page[index] = cmsgpack.unpack(entries[index][2][2])
    page[index].number = streams.number(entries[index][1])
  end
  return page, #entries > count and string.format('%d', page[count].number) or nil
end

-- The entries after number `after`, and the latest number. Nil in place of the entries means that
-- some are gone, so the reader must start afresh.
function streams.since(key, after)
  local latest = streams.latest(key)
  if not after then
    return nil, latest
  end
  local entries = redis.call('XRANGE', key, streams.id(after + 1), '+')
  if after + #entries ~= latest then
    return nil, latest
  end
  return entries, latest
end

return streams
