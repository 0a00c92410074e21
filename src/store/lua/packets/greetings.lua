-- In: ids. Out: the greeting of each as its sender wrote it, or nothing.
local call = require('call')
local keys = require('keys')

return call.plain(function(ids)
  for index, id in ipairs(ids) do
    ids[index] = redis.call('HGET', keys.packet(id), 'greeting') or ''
  end
  return ids
end)
