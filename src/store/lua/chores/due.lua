-- Lets the timers that are due take effect, and names the other chores that are due: see chores.rs.
-- Out: { chores, appointments { kind, id, due_ms }, quiet_ms (until time alone makes anything due, if it ever will),
-- texts (how many articles and comments there are) }.
-- Changes: board.
local attachments = require('attachments')
local board = require('board')
local bulk = require('bulk')
local call = require('call')
local clock = require('clock')
local keys = require('keys')
local packets = require('packets')
local programme = require('programme')
local rankings = require('rankings')
local unranked = require('unranked')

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

local function earliest(key)
  return tonumber(redis.call('ZRANGE', key, '0', '0', 'WITHSCORES')[2]) or math.huge
end

local function quiet_ms()
  local closes_at = rankings.closes_at(earliest(keys.voting), board.settings())
  local seconds = math.min(closes_at, earliest(keys.unused_attachments), programme.next_timer())
  local ms = math.min(seconds * 1000, earliest(keys.schedule), earliest(keys.expiries))
  return ms < math.huge and math.max(ms - clock.ms, 0) or nil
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
  local root = bulk.record(keys.root, { 'articles', 'comments' }, { 'ban_cursor', 'rescore_cursor' })
  add('bans', root.ban_cursor)
  add('ranking', unranked.count() > 0)
  add('refunds', #packets.expired(1) > 0)
  add('sealing', #rankings.closed(board.settings(), 1) > 0)
  add('rescoring', root.rescore_cursor)
  add('grants', redis.call('EXISTS', keys.grants) == 1)
  add('inboxes', redis.call('EXISTS', keys.inbox_work) == 1)
  add('attachments', #attachments.expired(1) > 0)
  return {
    chores = due,
    appointments = appointments(),
    quiet_ms = quiet_ms(),
    texts = root.articles + (root.comments or 0),
  }
end)
