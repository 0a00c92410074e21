-- Imported authors have no sign-in name, and no new account may take a name like theirs.
-- In: for each, a name, its likeness and its appearances. Out: the person of each.
local appearances = require('appearances')
local call = require('call')
local keys = require('keys')

return call.plain(function(authors)
  for index, author in ipairs(authors) do
    local name, likeness, looks = unpack(author)
    authors[index] = redis.call('HGET', keys.imported, name)
    if not authors[index] then
      authors[index] = tostring(redis.call('HINCRBY', keys.root, 'people', 1))
      redis.call('HSET', keys.imported, name, authors[index])
      redis.call('SADD', keys.reserved, likeness)
      appearances.hold(looks, authors[index])
    end
  end
  return authors
end)
