-- In: person, after (a note's number), count. Out: { notes, next }, newest first. A note shows its
-- article and comment as they are now.
local articles = require('articles')
local call = require('call')
local comments = require('comments')
local inbox_notes = require('inbox_notes')
local keys = require('keys')
local streams = require('streams')

local function present(note, person)
  note.from_name = note.from and redis.call('HGET', keys.names, note.from) or nil
  if note.article and articles.is_readable(note.article, person) then
    note.title = redis.call('HGET', keys.article(note.article), 'title')
    note.text = note.comment and comments.present({ comments.load(note.comment) }, person)[1].content
  end
end

return call.plain(function(input)
  local unread = inbox_notes.unread(input.person)
  local first_unread = #unread > 0 and unread[#unread].number or math.huge
  local notes, cursor = streams.newest(keys.inbox(input.person), input.after, input.count)
  local page = { notes = {}, next = cursor }
  for _, note in ipairs(notes) do
    if not inbox_notes.is_gone(note) then
      present(note, input.person)
      note.is_new = note.number >= first_unread
      table.insert(page.notes, note)
    end
  end
  return page
end)
