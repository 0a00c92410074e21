-- Makes a form safe to send twice. `request` is { id, fingerprint }, or nil if the form had no id.
local keys = require('keys')

local REMEMBER_SECONDS = 24 * 3600

local requests = {}

-- Runs `change`, unless this person's request has been carried out: then it gives the first result.
-- A refused request leaves no trace, so it can be mended and sent again under the same id.
function requests.once(person, request, change)
  if not request then
    return change()
  end
  local key = keys.request(person .. ':' .. request.id)
  local earlier = redis.call('GET', key)
  if earlier then
    local fingerprint, result = cmsgpack.unpack(earlier)
    if fingerprint ~= request.fingerprint then
      return nil, 'request_conflict'
    end
    return result
  end
  local result, refused, article = change()
  if result then
    redis.call('SET', key, cmsgpack.pack(request.fingerprint, result), 'EX', REMEMBER_SECONDS)
  end
  return result, refused, article
end

-- The same, for a script whose whole work is `change(input)`.
function requests.guarding(change)
  return function(input)
    return requests.once(input.person, input.request, function()
      return change(input)
    end)
  end
end

return requests
