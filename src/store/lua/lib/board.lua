-- A board's settings, its stage (what its host's console sets) and its members.
local bulk = require('bulk')
local changes = require('changes')
local clock = require('clock')
local keys = require('keys')

local RANK = { member = 1, moderator = 1, panelist = 1, judge = 2, cohost = 3, owner = 4 }
local RANK_OF = { members = 1, judges = 2, host = 3, owner = 4 }

local board = {}
local decoded = {}

local function stored(field)
  decoded[field] = decoded[field] or cjson.decode(redis.call('HGET', keys.root, field))
  return decoded[field]
end

function board.settings()
  return stored('settings')
end

function board.stage()
  return stored('stage')
end

-- Puts the settings and the stage into the next frame, and returns the change's number. With `shuts_out`,
-- somebody may have lost the right to watch, so each viewer is checked again before they get that frame.
function board.revise(shuts_out)
  redis.call('HINCRBY', keys.root, 'revision', 1)
  redis.call('HINCRBY', keys.root, 'access', shuts_out and 1 or 0)
  return changes.add('board', {})
end

function board.is_event()
  return board.settings().closing == 'cue'
end

function board.role(person)
  return person and redis.call('HGET', keys.roles, person) or nil
end

-- The roles that people act with, with false for a stranger. One who was banned for an anonymous question is
-- `banned` only here, so that no list or profile names them. `other_keys` are those of another board.
function board.acting_roles(people, other_keys)
  local its = other_keys or keys
  local roles = bulk.read('HMGET', its.roles, people)
  if #people > 0 and redis.call('EXISTS', its.unnamed) == 1 then
    for index, bans in ipairs(bulk.read('HMGET', its.unnamed, people)) do
      if bans and not board.moderates(roles[index]) then
        roles[index] = 'banned'
      end
    end
  end
  return roles
end

local function note_role_change(person)
  redis.call('HSET', keys.role_changes, person, changes.add('people', { person }))
end

-- Nil takes their membership away. After a ban, chores/bans.lua removes their open packets.
function board.set_role(person, role)
  note_role_change(person)
  if role then
    redis.call('HSET', keys.roles, person, role)
  else
    redis.call('HDEL', keys.roles, person)
  end
  redis.call((role == 'cohost' or role == 'panelist') and 'SADD' or 'SREM', keys.crew, person)
  if role == 'banned' then
    redis.call('SADD', keys.banned, person)
    redis.call('HSET', keys.root, 'ban_cursor', 0)
  else
    redis.call('SREM', keys.banned, person)
  end
end

-- Its members, with the owner and without the banned.
function board.headcount()
  return redis.call('HLEN', keys.roles) - redis.call('SCARD', keys.banned)
end

-- The same, without the hosts and the panel.
function board.guest_count()
  return math.max(board.headcount() - redis.call('SCARD', keys.crew) - 1, 0)
end

function board.hosts(role)
  return role == 'cohost' or role == 'owner'
end

function board.moderates(role)
  return role == 'moderator' or board.hosts(role)
end

function board.is_among(role, who)
  if who == 'moderators' then
    return board.moderates(role)
  end
  return RANK[role] >= RANK_OF[who]
end

-- Why someone with `role` may not do what is open to `who` (members, judges, moderators, host or
-- owner), if they may not.
function board.refusal(role, who)
  if not role then
    return 'not_member'
  elseif role == 'banned' then
    return 'banned'
  elseif not board.is_among(role, who) then
    return 'forbidden'
  elseif board.stage().status ~= 'active' then
    return 'board_finished'
  end
end

-- Gives a person { id, name, likeness, appearances, account_ms (when it was made), days (for a made-up one,
-- since joining) } a role, unless they have one. Returns whether they are new.
function board.admit(person, role)
  if redis.call('HSETNX', keys.roles, person.id, role) == 1 then
    note_role_change(person.id)
  end
  if redis.call('HSETNX', keys.joined, person.id, clock.ms - (person.days or 0) * 86400000) == 0 then
    return false
  end
  if person.account_ms then
    redis.call('HSET', keys.account_ages, person.id, person.account_ms)
  end
  redis.call('HSET', keys.names, person.id, person.name)
  redis.call('HSETNX', keys.likenesses, person.likeness, person.id)
  require('appearances').hold(person.appearances, person.id)
  redis.call('RPUSH', keys.members, person.id)
  return true
end

-- Unsealed articles are scored again in steps: see chores/rescoring.lua.
function board.configure(settings)
  local before = board.settings()
  if before.votes_per_day ~= settings.votes_per_day then
    redis.call('HSET', keys.root, 'rescore_cursor', 0)
  end
  redis.call('HSET', keys.root, 'settings', cjson.encode(settings))
  decoded.settings = settings
  redis.call('HSET', keys.root, 'settings_revised', board.revise(before.visibility ~= settings.visibility))
end

return board
