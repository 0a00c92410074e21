-- How a script meets its caller. ARGV[1] is the input in MessagePack. The body returns its result,
-- or nil and the word that it refuses with. People's ids are strings throughout. Where a script's heading says
-- `not_found`, it may say `deleted` or `removed`, which give that code with a better message.
local keys = require('keys')

-- Far longer than a caller goes on retrying.
local REMEMBER_SECONDS = '600'

local call = {}

-- A reply is a refusal, or nil and then the result: see connection.rs.
local function refuse(code, article)
  return cmsgpack.pack({ code = code or 'unavailable', article = article })
end

-- For the scripts that make and unmake a board or the site.
function call.unguarded(body)
  local result, refused, article = body(cmsgpack.unpack(ARGV[1]))
  if result == nil then
    return refuse(refused, article)
  end
  return cmsgpack.pack(nil, result)
end

-- An instance may still hold the id of a board that has been deleted. The site is not there while it is
-- being restored, or if Redis has lost everything.
local function absence()
  return keys.is_board and 'not_found' or 'unavailable'
end

-- For the scripts of a backup, which know nothing of what the keys hold.
function call.in_any_format(body)
  if not require('formats').stored() then
    return refuse(absence())
  end
  return call.unguarded(body)
end

local function root_refusal()
  local format, upgrading, clearing = unpack(redis.call('HMGET', keys.root, 'format', 'upgrading', 'clearing'))
  if tonumber(format) ~= FORMAT or upgrading then
    return require('formats').stored() and 'unavailable' or absence()
  elseif clearing and IS_WRITING then
    return 'being_cleared'
  end
end

-- For a script that only reads, or that does no harm when it runs twice.
function call.plain(body)
  local refused = root_refusal()
  if refused then
    return refuse(refused)
  end
  return call.unguarded(body)
end

-- For a state change. A caller numbers its calls (ARGV[3]) along a lane (ARGV[2]) that has one in
-- flight at a time, so a single key per lane recognises any call that Redis is given twice.
function call.once(body)
  local key = keys.call(ARGV[2])
  local number = tonumber(ARGV[3])
  local last = redis.call('GET', key)
  if last then
    local last_number, last_reply = cmsgpack.unpack(last)
    if number == last_number then
      return last_reply
    elseif number < last_number then
      return redis.error_reply('STALE the lane has moved on from this call')
    end
  end
  local reply = call.plain(body)
  redis.call('SET', key, cmsgpack.pack(number, reply), 'EX', REMEMBER_SECONDS)
  return reply
end

return call
