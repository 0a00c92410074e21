-- In: person, current (a token's hash). Out: their sessions and tokens, the last to expire first.
local bulk = require('bulk')
local call = require('call')
local clock = require('clock')
local keys = require('keys')

local ID_LENGTH = 16

return call.plain(function(input)
  local hashes = redis.call('ZRANGE', keys.sessions(input.person), '+inf', clock.seconds + 1, 'BYSCORE', 'REV')
  local devices = bulk.read('HMGET', keys.devices(input.person), hashes)
  for index, token_hash in ipairs(hashes) do
    local device = cmsgpack.unpack(devices[index])
    device.id, device.is_current, devices[index] =
      string.sub(token_hash, 1, ID_LENGTH), token_hash == input.current, device
  end
  return devices
end)
