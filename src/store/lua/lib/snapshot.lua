-- A root's keys as they were when a backup began. The hash `keys.snapshot(id)` names each key that
-- has been set aside since, with its expiry then: -1 for never, and -2 if it did not exist yet.
local formats = require('formats')
local keys = require('keys')

-- From a snapshot's start until it has been read. What a backup that died has set aside is gone after this.
local LONGEST_SECONDS = 3600
-- A backup or restore that has been silent for this long has died.
local LEASE_SECONDS = 30

local snapshot = { LONGEST_SECONDS = LONGEST_SECONDS }

local function starts(key, start)
  return string.sub(key, 1, #start) == start
end

local lease_key

-- A site of format 1 may be in use by the Redboard that wrote it, whose scripts look for the lease elsewhere.
function snapshot.lease()
  if not lease_key then
    lease_key = formats.stored() == 1 and keys.fence or keys.lease
  end
  return lease_key
end

function snapshot.suffix(key)
  return string.sub(key, #keys.root + 1)
end

local IS_PASSING = {}
for _, start in ipairs({ keys.snapshot(''), keys.call(''), keys.limit('') }) do
  IS_PASSING[snapshot.suffix(start)] = true
end

function snapshot.keeps(suffix)
  return not IS_PASSING[string.match(suffix, '^:%l+:')] and (suffix ~= ':backup' or snapshot.lease() ~= keys.fence)
end

-- Whether the key is of this root, and worth keeping.
function snapshot.covers(key)
  return starts(key, keys.root) and snapshot.keeps(snapshot.suffix(key))
end

function snapshot.copy(id, key)
  return keys.snapshot(id) .. ':copy' .. snapshot.suffix(key)
end

-- Returns whether `id` has the root to itself now.
function snapshot.take_lease(id)
  local holder = redis.call('GET', snapshot.lease()) or id
  return holder == id and redis.call('SET', snapshot.lease(), id, 'EX', LEASE_SECONDS)
end

-- A lease that has lapsed is lost for good, since changes may have gone unnoticed.
function snapshot.renew_lease(id)
  return redis.call('GET', snapshot.lease()) == id and snapshot.take_lease(id)
end

-- The index also records the Redis process, since to any other a scan's cursor means something else.
function snapshot.begin(id)
  redis.call('HSETNX', keys.snapshot(id), keys.lease, snapshot.process())
  redis.call('EXPIRE', keys.snapshot(id), LONGEST_SECONDS, 'NX')
end

function snapshot.process()
  return string.match(redis.call('INFO', 'server'), 'run_id:(%x+)') or ''
end

local function is_intact(id)
  return redis.call('HGET', keys.snapshot(id), keys.lease) == snapshot.process() and snapshot.renew_lease(id)
end

-- For a script that works on the snapshot `input.id`. It is refused with changed_meanwhile if that has been lost.
function snapshot.guarding(body)
  return function(input)
    if not is_intact(input.id) then
      return nil, 'changed_meanwhile'
    end
    return body(input)
  end
end

function snapshot.set_aside(id, key)
  local index = keys.snapshot(id)
  -- There is no index during a restore.
  if redis.call('EXISTS', index) == 1 and redis.call('HSETNX', index, key, redis.call('PEXPIRETIME', key)) == 1 then
    local copy = snapshot.copy(id, key)
    redis.call('COPY', key, copy)
    redis.call('EXPIRE', copy, LONGEST_SECONDS)
  end
end

-- Where the key's contents of that moment are.
function snapshot.find(id, key)
  return redis.call('HEXISTS', keys.snapshot(id), key) == 1 and snapshot.copy(id, key) or key
end

return snapshot
