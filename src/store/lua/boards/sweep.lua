-- One bounded step of whatever time has made due. All of it is found from the stored state, so any
-- instance may run it, at any time, and it carries on after a crash.
-- Out: whether more is due. Changes: packets, articles, votes, points, board.
local articles = require('articles')
local board = require('board')
local bulk = require('bulk')
local call = require('call')
local changes = require('changes')
local clock = require('clock')
local keys = require('keys')
local ledger = require('ledger')
local packets = require('packets')
local rankings = require('rankings')

local STEP = 200

local function refund_expired_packets()
  -- A board that is settled or archived keeps no packet open.
  local due = board.stage().status == 'active' and clock.ms or '+inf'
  local ids = redis.call('ZRANGE', keys.expiries, '-inf', due, 'BYSCORE', 'LIMIT', 0, STEP)
  for index, id in ipairs(ids) do
    ids[index] = tonumber(id)
    packets.finish(packets.load(ids[index]))
  end
  if #ids > 0 then
    ledger.save()
    changes.add('packets', ids)
  end
  return #ids == STEP
end

local function pay_grant()
  local stored = redis.call('LINDEX', keys.grants, 0)
  if not stored then
    return false
  end
  local grant = cmsgpack.unpack(stored)
  local people = redis.call('LRANGE', keys.members, grant.paid, math.min(grant.paid + STEP, grant.count) - 1)
  ledger.load(people)
  for index, role in ipairs(bulk.read('HMGET', keys.roles, people)) do
    if role then
      ledger.move('issue', grant.amount, nil, people[index])
    end
  end
  ledger.save()
  redis.call('HINCRBY', keys.root, 'promised', 0 - #people * grant.amount)
  grant.paid = grant.paid + #people
  if grant.paid < grant.count then
    redis.call('LSET', keys.grants, 0, cmsgpack.pack(grant))
  else
    redis.call('LPOP', keys.grants)
    changes.add('points', { 1 })
  end
  return true
end

local function seal_closed_articles(settings)
  if settings.closing == 'cue' then
    return false
  end
  local window = rankings.closes_at(0, settings)
  local ids = redis.call('ZRANGE', keys.voting, '-inf', clock.seconds - window, 'BYSCORE', 'LIMIT', 0, STEP)
  for _, id in ipairs(ids) do
    local posted_at, identity = unpack(redis.call('HMGET', keys.article(id), 'posted_at', 'link_identity'))
    redis.call('HSET', keys.article(id), 'closed_at', posted_at + window)
    redis.call('UNLINK', keys.voters(id))
    if identity and redis.call('HGET', keys.links, identity) == id then
      redis.call('HDEL', keys.links, identity)
    end
  end
  bulk.write('ZREM', keys.voting, ids)
  return #ids == STEP
end

local function rescore(settings)
  local cursor = redis.call('HGET', keys.root, 'rescore_cursor')
  if not cursor then
    return false
  end
  local next_cursor, found = unpack(redis.call('ZSCAN', keys.voting, cursor, 'COUNT', STEP))
  local ids, places = {}, {}
  for place = 1, #found / 2 do
    ids[place] = found[2 * place - 1]
  end
  local sheet = articles.sheet(ids)
  for place, votes in ipairs(sheet.votes) do
    places[#places + 1] = votes and place or nil
  end
  rankings.write(sheet, places, settings)
  changes.add('votes', ids)
  if next_cursor == '0' then
    redis.call('HDEL', keys.root, 'rescore_cursor')
    return false
  end
  redis.call('HSET', keys.root, 'rescore_cursor', next_cursor)
  return true
end

return call.plain(function()
  local settings = board.settings()
  if board.run_timers() then
    board.save_stage()
  end
  local more_refunds = refund_expired_packets()
  -- Sealing comes first, so that an article which has closed keeps its score.
  return seal_closed_articles(settings) or rescore(settings) or pay_grant() or more_refunds
end)
