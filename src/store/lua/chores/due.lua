-- Lets the timers that are due take effect, and names the other chores that are due: see chores.rs.
-- Changes: board.
local board = require('board')
local call = require('call')
local keys = require('keys')
local packets = require('packets')
local programme = require('programme')
local rankings = require('rankings')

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
  return due
end)
