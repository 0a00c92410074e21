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
  local entry = redis.call('XREVRANGE', key, '+', '-', 'COUNT', 1)[1]
  return entry and streams.number(entry[1]) or 0
end

-- The entries after number `after`, and the latest number. Nil in place of the entries means that
-- some are gone, so the reader must start afresh.
function streams.since(key, after)
  local latest = streams.latest(key)
  local entries = after and redis.call('XRANGE', key, streams.id(after + 1), '+')
  return after and after + #entries == latest and entries or nil, latest
end

return streams
