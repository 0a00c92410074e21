-- Tells a member of something that concerns them.
local changes = require('changes')
local clock = require('clock')
local keys = require('keys')
local streams = require('streams')

local KEPT = 1000

local inbox = {}
local told = {}

-- `note` has a `kind`, and any of `from`, `article`, `comment`, `packet` and `amount`.
function inbox.send(person, note)
  if person ~= note.from and redis.call('HEXISTS', keys.roles, person) == 1 then
    note.at = clock.seconds
    told[person] = true
    redis.call('XADD', keys.inbox(person), 'MAXLEN', KEPT, streams.NEXT, 'note', cmsgpack.pack(note))
    redis.call('HINCRBY', keys.unread, person, 1)
    changes.add('people', { person })
  end
end

-- Whoever has just been told of the same text is not told again.
function inbox.mention(people, from, article, comment)
  for _, person in ipairs(people) do
    if not told[person] then
      inbox.send(person, { kind = 'mention', from = from, article = article, comment = comment })
    end
  end
end

return inbox
