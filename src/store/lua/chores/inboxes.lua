-- One step of telling followers, or of tidying after a text has gone: see inbox.lua.
-- Out: whether more is due. Changes: people.
local board = require('board')
local call = require('call')
local inbox = require('inbox')
local inbox_notes = require('inbox_notes')
local keys = require('keys')
local streams = require('streams')

local TOLD_IN_A_STEP = 200
-- Each may have a thousand unread notes.
local TIDIED_IN_A_STEP = 20

-- Moves `work` on past them.
local function next_people(key, work, count)
  local people = redis.call('ZRANGE', key, '(' .. (work.after or 0), '+inf', 'BYSCORE', 'LIMIT', 0, count)
  work.after = people[count]
  return people
end

local function follows_an_earlier(work, person)
  for part = 1, work.part - 1 do
    if redis.call('SISMEMBER', keys.followed(person), work.subjects[part]) == 1 then
      return true
    end
  end
  return false
end

-- Each of these returns whether there is more to do.

local function tell(work)
  if inbox_notes.is_gone(work.note) then
    return false
  end
  work.part = work.part or 1
  local subject = work.subjects[work.part]
  work.note.tag = string.match(subject, '^tag (.+)')
  for _, person in ipairs(next_people(keys.followers(subject), work, TOLD_IN_A_STEP)) do
    if not work.except[person] and board.role(person) ~= 'banned' and not follows_an_earlier(work, person) then
      inbox.send(person, work.note)
    end
  end
  if not work.after then
    work.part = work.part + 1
  end
  return work.part <= #work.subjects
end

local function tidy(work)
  for _, person in ipairs(next_people(keys.told(work.tidy), work, TIDIED_IN_A_STEP)) do
    local unread = inbox_notes.unread(person)
    local dropped = 0
    for _, note in ipairs(unread) do
      if note.article == work.tidy and inbox_notes.is_gone(note) then
        dropped = dropped + redis.call('XDEL', keys.inbox(person), streams.id(note.number))
      end
    end
    if dropped > 0 then
      inbox_notes.set_unread(person, #unread - dropped)
    end
  end
  return work.after ~= nil
end

return call.plain(function()
  local stored = redis.call('LPOP', keys.inbox_work)
  if not stored then
    return false
  end
  local work = cmsgpack.unpack(stored)
  local step = work.tidy and tidy or tell
  if step(work) then
    redis.call('LPUSH', keys.inbox_work, cmsgpack.pack(work))
  end
  return redis.call('EXISTS', keys.inbox_work) == 1
end)
