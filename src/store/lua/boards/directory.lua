-- What the list of boards says of some that are in one Redis.
-- In: roots (their keys), viewers. Out, for each that is there: its entry, and a pair for each viewer who has a role there.
local board = require('board')
local call = require('call')
local keys = require('keys')

local function read(its, viewers)
  local stored = redis.call('HMGET', its.root, 'format', 'upgrading', 'id', 'slug', 'founder', 'settings', 'stage')
  local format, upgrading, id, slug, founder, settings, stage = unpack(stored)
  if tonumber(format) ~= FORMAT or upgrading then
    return nil
  end
  settings = cjson.decode(settings)
  local roles = {}
  for index, role in ipairs(board.acting_roles(viewers, its)) do
    roles[#roles + 1] = role and { viewers[index], role } or nil
  end
  local entry = {
    id = tonumber(id),
    slug = slug,
    owner = founder or nil,
    name = settings.name,
    is_event = settings.closing == 'cue',
    visibility = settings.visibility,
    status = cjson.decode(stage).status,
  }
  return { entry, roles }
end

return call.unguarded(function(input)
  local found = {}
  for _, root in ipairs(input.roots) do
    found[#found + 1] = read(keys.under(root), input.viewers)
  end
  return found
end)
