-- Reads packets, and ends them.
local board = require('board')
local bulk = require('bulk')
local changes = require('changes')
local clock = require('clock')
local keys = require('keys')
local ledger = require('ledger')

-- stylua: ignore
local NUMBERS = { 'total', 'shares', 'taken', 'paid', 'luckiest', 'opens_ms', 'expires_ms', 'ended_ms', 'article' }
-- stylua: ignore
local TEXTS = {
  'sender', 'state', 'greeting', 'split', 'audience', 'passphrase', 'members_only', 'rain', 'commitment', 'removed',
  'signature', 'not_for_hosts',
}

local packets = {}

function packets.load(id)
  local packet = bulk.record(keys.packet(id), NUMBERS, TEXTS)
  if packet then
    packet.id = id
  end
  return packet
end

-- The stored state is `open` until the packet has ended. The clock decides the rest, so that it opens
-- and closes on the dot, though its refund may follow a moment later.
function packets.state(packet)
  if packet.state ~= 'open' then
    return packet.state
  elseif clock.ms < packet.opens_ms then
    return 'waiting'
  elseif clock.ms >= packet.expires_ms then
    return 'closed'
  end
  return 'open'
end

-- Whether somebody came into being only after the packet opened. An account is older than its membership.
-- `joined_ms` is their joining time; someone who has yet to join has only `account_ms`.
local function is_newcomer(packet, person, joined_ms, account_ms)
  if joined_ms and joined_ms + 0 <= packet.opens_ms then
    return false
  end
  account_ms = account_ms or tonumber(redis.call('HGET', keys.account_ages, person))
  return not account_ms or account_ms > packet.opens_ms
end

-- Why `person` could never grab this packet, if there is a reason.
function packets.bar(packet, person, joined_ms, account_ms)
  local role = packet.not_for_hosts and board.role(person)
  if role and (board.hosts(role) or role == 'panelist') then
    return 'hosts_take_no_share'
  elseif packet.audience == 'named' and redis.call('SISMEMBER', keys.invited(packet.id), person) == 0 then
    return 'not_invited'
  elseif packet.members_only and is_newcomer(packet, person, joined_ms, account_ms) then
    return 'joined_too_late'
  end
end

-- An article's row shows the newest of its open packets.
function packets.show_on_article(article)
  local newest = redis.call('ZREVRANGE', keys.pinned(article), 0, 0)[1]
  redis.call('HSET', keys.article(article), 'packet', newest or '')
  changes.add('articles', { article })
end

-- Ends a packet, as `empty` or else `closed` with a refund. The caller saves the ledger.
function packets.finish(packet)
  local id = packet.id
  local rest = packet.total - packet.paid
  packet.state = rest == 0 and 'empty' or 'closed'
  redis.call('HSET', keys.packet(id), 'state', packet.state, 'ended_ms', clock.ms)
  redis.call('UNLINK', keys.shares(id), keys.invited(id), keys.guesses(id))
  for _, index in ipairs({ keys.open_packets, keys.expiries, keys.rains }) do
    redis.call('ZREM', index, id)
  end
  if packet.article then
    redis.call('ZREM', keys.pinned(packet.article), id)
    packets.show_on_article(packet.article)
  end
  if rest > 0 then
    ledger.move('refund', rest, nil, packet.sender, id)
    require('inbox').send(packet.sender, { kind = 'refund', packet = id, amount = rest })
  end
end

-- Ends a packet if it is open, and takes its greeting out of sight. The caller saves the ledger.
function packets.remove(packet)
  if packet.state == 'open' then
    packets.finish(packet)
  end
  redis.call('HSET', keys.packet(packet.id), 'removed', 1)
  local moderation = require('moderation')
  moderation.close_reports_of(moderation.packet_subject(packet.id))
end

-- Up to `count` packets whose refund is due. A board that is settled or archived keeps none open.
function packets.expired(count)
  local latest = board.stage().status == 'active' and clock.ms or '+inf'
  return redis.call('ZRANGE', keys.expiries, '-inf', latest, 'BYSCORE', 'LIMIT', 0, count)
end

-- What anybody may know of a packet, apart from its takers.
function packets.summary(packet)
  local has_ended = packet.state ~= 'open'
  return {
    id = packet.id,
    sender = not packet.removed and packet.signature or redis.call('HGET', keys.names, packet.sender),
    sender_id = packet.sender,
    greeting = not packet.removed and packet.greeting or nil,
    removed = packet.removed ~= nil,
    total = packet.total,
    shares = packet.shares,
    split = packet.split,
    audience = packet.audience,
    members_only = packet.members_only ~= nil,
    rain = packet.rain ~= nil,
    article = packet.article,
    taken = packet.taken,
    state = packets.state(packet),
    opens_at = math.floor(packet.opens_ms / 1000),
    expires_at = math.floor(packet.expires_ms / 1000),
    lasted_ms = packet.state == 'empty' and math.max(packet.ended_ms - packet.opens_ms, 0) or nil,
    refunded = packet.state == 'closed' and packet.total - packet.paid or nil,
    commitment = packet.commitment,
    seed = has_ended and redis.call('HGET', keys.packet(packet.id), 'seed') or nil,
    as_of = changes.latest(),
  }
end

function packets.summaries(ids)
  local summaries = {}
  for index, id in ipairs(ids) do
    summaries[index] = packets.summary(packets.load(tonumber(id)))
  end
  return summaries
end

-- For each of `ids`, each viewer's share of that packet, or 0.
function packets.shares_of(ids, viewers)
  local shares = {}
  for index, id in ipairs(ids) do
    shares[index] = bulk.read('HMGET', keys.takers(id), viewers)
    for viewer, amount in ipairs(shares[index]) do
      shares[index][viewer] = tonumber(amount) or 0
    end
  end
  return shares
end

-- The grabs from position `first` to `last`, counted from 1.
function packets.grabs(id, first, last)
  local grabs = redis.call('LRANGE', keys.grabs(id), first - 1, last - 1)
  for index, grab in ipairs(grabs) do
    local person, amount, at = ledger.words(grab)
    grabs[index] = { position = first + index - 1, person = person, amount = amount + 0, at = at + 0 }
  end
  return grabs
end

return packets
