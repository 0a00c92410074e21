-- A board's settings and members.
local bulk = require('bulk')
local clock = require('clock')
local keys = require('keys')

local board = {}

function board.settings()
  return bulk.record(keys.root, { 'votes_per_day', 'voting_days' })
end

function board.role(person)
  return person and redis.call('HGET', keys.roles, person) or nil
end

-- Adds a member, unless they are one already. Returns whether they are new.
function board.admit(person, name)
  if redis.call('HSETNX', keys.roles, person, 'member') == 0 then
    return false
  end
  redis.call('HSET', keys.names, person, name)
  redis.call('HSET', keys.joined, person, clock.ms)
  redis.call('RPUSH', keys.members, person)
  return true
end

-- Unsealed articles are scored again in steps: see sweep.lua.
function board.configure(settings)
  if board.settings().votes_per_day ~= settings.votes_per_day then
    redis.call('HSET', keys.root, 'rescore_cursor', 0)
  end
  -- stylua: ignore
  redis.call('HSET', keys.root, 'name', settings.name, 'time_zone', settings.time_zone,
    'votes_per_day', settings.votes_per_day, 'voting_days', settings.voting_days)
end

return board
