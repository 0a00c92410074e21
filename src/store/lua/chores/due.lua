-- Lets the timers that are due take effect, and names the other chores that are due: see chores.rs.
-- Out: { chores, appointments { kind, id, due_ms } }.
-- Changes: board.
local attachments = require('attachments')
local board = require('board')
local call = require('call')
local clock = require('clock')
local keys = require('keys')
local packets = require('packets')
local programme = require('programme')
local rankings = require('rankings')

local MOST_APPOINTMENTS = 100

local function appointments()
  local due =
    redis.call('ZRANGE', keys.schedule, '-inf', clock.ms, 'BYSCORE', 'LIMIT', 0, MOST_APPOINTMENTS, 'WITHSCORES')
  local found = {}
  for index = 1, #due, 2 do
    local kind, id = string.match(due[index], '(%S+) (%d+)')
    table.insert(found, { kind = kind, id = tonumber(id), due_ms = tonumber(due[index + 1]) })
  end
  return found
end

return call.plain(function()
  if programme.run_timers() then
    programme.save()
  end
  local due = {}
  local function add(chore, is_due)
    if is_due then
      due[#due + 1] = chore
    end
  end
  add('bans', redis.call('HEXISTS', keys.root, 'ban_cursor') == 1)
  add('refunds', #packets.expired(1) > 0)
  add('sealing', #rankings.closed(board.settings(), 1) > 0)
  add('rescoring', redis.call('HEXISTS', keys.root, 'rescore_cursor') == 1)
  add('grants', redis.call('EXISTS', keys.grants) == 1)
  add('inboxes', redis.call('EXISTS', keys.inbox_work) == 1)
  add('attachments', #attachments.expired(1) > 0)
  return { chores = due, appointments = appointments() }
end)
