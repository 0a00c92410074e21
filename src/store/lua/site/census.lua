-- Out: { people (how many there have been), boards (pairs of slug and id) }.
local bulk = require('bulk')
local call = require('call')
local keys = require('keys')

return call.plain(function()
  local boards = {}
  for slug, id in pairs(bulk.fields(redis.call('HGETALL', keys.slugs))) do
    boards[#boards + 1] = { slug, tonumber(id) }
  end
  return { people = tonumber(redis.call('HGET', keys.root, 'people')) or 0, boards = boards }
end)
