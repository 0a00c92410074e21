-- Out: { people (how many there have been), boards (pairs of slug and id), and the unfinished work:
-- plans (pairs of id and plan) and doomed (ids) }.
local bulk = require('bulk')
local call = require('call')
local keys = require('keys')

return call.plain(function()
  local boards, plans, doomed = {}, {}, redis.call('SMEMBERS', keys.doomed)
  for slug, id in pairs(bulk.fields(redis.call('HGETALL', keys.slugs))) do
    boards[#boards + 1] = { slug, tonumber(id) }
  end
  for id, plan in pairs(bulk.fields(redis.call('HGETALL', keys.founding))) do
    plans[#plans + 1] = { tonumber(id), (cmsgpack.unpack(plan)) }
  end
  for index, id in ipairs(doomed) do
    doomed[index] = tonumber(id)
  end
  local people = tonumber(redis.call('HGET', keys.root, 'people')) or 0
  return { people = people, boards = boards, plans = plans, doomed = doomed }
end)
