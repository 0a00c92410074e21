-- The notes that are in an inbox. The unread ones are the newest so many.
local articles = require('articles')
local changes = require('changes')
local inbox = require('inbox')
local keys = require('keys')
local streams = require('streams')

local inbox_notes = {}

function inbox_notes.is_gone(note)
  if not inbox.OF_A_TEXT[note.kind] then
    return false
  elseif note.comment then
    return not articles.is_readable(note.article)
      or redis.call('HGET', keys.comment(note.comment), 'status') ~= 'listed'
  end
  return not articles.is_public(note.article)
end

-- Newest first.
function inbox_notes.unread(person)
  local count = tonumber(redis.call('HGET', keys.unread, person)) or 0
  return count > 0 and streams.newest(keys.inbox(person), nil, count) or {}
end

function inbox_notes.set_unread(person, count)
  redis.call('HSET', keys.unread, person, count)
  changes.add('people', { person })
end

return inbox_notes
