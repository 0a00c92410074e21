-- Gives a member another role, or with `stranger` takes their membership away. A moderator can only
-- ban and let back in those who are not moderators. A co-host can also name judges and release rows.
-- In: by, person, role, reason, request, seen. Refuses: forbidden, no_such_member, changed_meanwhile,
-- request_conflict. Changes: people, board.
local board = require('board')
local call = require('call')
local changes = require('changes')
local keys = require('keys')
local moderation = require('moderation')
local requests = require('requests')

-- What the log calls the change, if it is one that is logged.
local function act_of(old, new)
  if new == 'banned' then
    return 'ban'
  elseif new == 'moderator' then
    return 'appoint'
  elseif old == 'banned' then
    return 'unban'
  elseif old == 'moderator' then
    return 'dismiss'
  end
end

local function may_change(own, old, new)
  if old == 'owner' then
    return false
  elseif own == 'owner' then
    return true
  elseif not board.moderates(own) or board.moderates(old) then
    return false
  elseif own == 'cohost' then
    return not board.moderates(new)
  end
  return new == 'banned' or (new == 'member' and old ~= 'judge')
end

local function set_role(input)
  local old = board.role(input.person)
  local new = input.role
  -- Somebody who has left can still be banned, so that their votes can be voided.
  local is_a_late_ban = new == 'banned' and redis.call('HEXISTS', keys.joined, input.person) == 1
  if not old and not is_a_late_ban then
    return nil, 'no_such_member'
  elseif not may_change(board.role(input.by), old, new) then
    return nil, 'forbidden'
  elseif changes.is_unseen(redis.call('HGET', keys.role_changes, input.person), input.seen) then
    return nil, 'changed_meanwhile'
  elseif old == new then
    return true
  end
  board.set_role(input.person, new ~= 'stranger' and new or nil)
  local act = act_of(old, new)
  if act then
    moderation.log_and_tell(input.person, { by = input.by, act = act, person = input.person, reason = input.reason })
  end
  if new == 'banned' then
    redis.call('HSET', keys.ban_reasons, input.person, input.reason or '')
  else
    redis.call('HDEL', keys.ban_reasons, input.person)
  end
  local is_shut_out = new == 'stranger' or new == 'banned'
  board.revise(is_shut_out and board.settings().visibility == 'private')
  return true
end

return call.once(function(input)
  return requests.once(input.by, input.request, function()
    return set_role(input)
  end)
end)
