-- Tells a member of something that concerns them.
local changes = require('changes')
local clock = require('clock')
local keys = require('keys')
local streams = require('streams')

local KEPT = 1000

-- These only pass on a text, and go when it does.
local inbox = { OF_A_TEXT = { reply = true, mention = true, followed = true } }
local told = {}

-- `note` has a `kind`, and any of `from`, `article`, `comment`, `packet`, `amount`, `tag` and `reason`.
function inbox.send(person, note)
  if person ~= note.from and redis.call('HEXISTS', keys.roles, person) == 1 then
    note.at = clock.seconds
    told[person] = true
    redis.call('XADD', keys.inbox(person), 'MAXLEN', KEPT, streams.NEXT, 'note', cmsgpack.pack(note))
    redis.call('HINCRBY', keys.unread, person, 1)
    changes.add('people', { person })
    if inbox.OF_A_TEXT[note.kind] then
      redis.call('ZADD', keys.told(note.article), person, person)
    end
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

-- A chore tells whoever follows any of `subjects`, but for the `writer` and those who have just been told.
function inbox.tell_followers(subjects, note, writer)
  local work = { subjects = {}, note = note, except = told }
  for _, subject in ipairs(subjects) do
    if redis.call('EXISTS', keys.followers(subject)) == 1 then
      table.insert(work.subjects, subject)
    end
  end
  if #work.subjects > 0 then
    told[writer] = true
    redis.call('RPUSH', keys.inbox_work, cmsgpack.pack(work))
  end
end

-- For when an article or a comment on it has gone. A chore takes its notes off the counts of unread ones.
function inbox.tidy_after(article)
  if redis.call('EXISTS', keys.told(article)) == 1 then
    redis.call('RPUSH', keys.inbox_work, cmsgpack.pack({ tidy = article }))
  end
end

return inbox
