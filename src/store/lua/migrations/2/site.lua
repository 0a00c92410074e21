-- One step of taking the site from format 1 to 2, after its boards.
-- In: reports (board → its own, from board.lua), answers. Out: { has_more, notes (for the log), question }.
local bulk = require('bulk')
local call = require('call')
local keys = require('keys')
local sessions = require('sessions')
local upgrade = require('upgrade')

local notes = {}

-- Format 1 could leave a clear stuck for ever, while its board stayed in use. It starts again only if
-- that loses nothing which came after the host asked for it.
local function settle_clear(replacement, plan, reports)
  redis.call('HDEL', keys.plans, replacement)
  redis.call('SADD', keys.being_deleted, replacement)
  local asked_at = (reports[replacement] or {}).created_at
  local used_at = (reports[plan.heir_of] or {}).used_at
  if asked_at and used_at and used_at < asked_at then
    local again = { slug = plan.slug, owner = plan.owner, origin = { cleared = plan.heir_of } }
    redis.call('HSET', keys.plans, redis.call('HINCRBY', keys.root, 'boards', 1), cmsgpack.pack(again))
    notes[#notes + 1] = 'the clearing of ' .. plan.slug .. ' was stuck, and will now be finished'
  else
    notes[#notes + 1] = 'a clearing of ' .. plan.slug .. ' was stuck, and is called off, as the board may be in use'
  end
end

local function convert_plans(reports)
  for id, stored in pairs(bulk.fields(redis.call('HGETALL', keys.plans))) do
    local plan = cmsgpack.unpack(stored)
    if plan.heir_of then
      settle_clear(tonumber(id), plan, reports)
    else
      local start = { settings = plan.settings, stage = plan.stage, code = plan.code, welcome_gift = 0 }
      start.is_qa = upgrade.looks_like_qa(plan.settings)
      local converted = { slug = plan.slug, owner = plan.owner, origin = { new = start } }
      redis.call('HSET', keys.plans, id, cmsgpack.pack(converted))
    end
  end
end

local function name_of_account(_, person)
  return redis.call('HGET', keys.person(person), 'name'), person
end

local function name_of_author(name, person)
  return name, person
end

-- A session held only its person's id.
local function fill_in_sessions(done)
  local newest = tonumber(redis.call('HGET', keys.root, 'people')) or 0
  local last = math.min((done or 0) + 500, newest)
  for person = (done or 0) + 1, last do
    for token_hash, ends_at in pairs(bulk.fields(redis.call('ZRANGE', keys.sessions(person), 0, -1, 'WITHSCORES'))) do
      local session = sessions.text(person, ends_at)
      if session then
        redis.call('SET', keys.session(token_hash), session, 'XX', 'KEEPTTL')
      end
    end
  end
  return last < newest and last or nil
end

return call.in_any_format(function(input)
  local steps = {
    upgrade.holding_appearances(keys.sign_in_names, name_of_account),
    upgrade.holding_appearances(keys.imported, name_of_author),
    fill_in_sessions,
    -- Last, since it plans boards that are of the new format already.
    function()
      convert_plans(input.reports)
    end,
  }
  local has_more = upgrade.advance(2, steps, input.answers)
  return { has_more = has_more, notes = notes, question = upgrade.question }
end)
