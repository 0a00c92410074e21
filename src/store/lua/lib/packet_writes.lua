-- Moves points from a sender into a new packet, already split.
local articles = require('articles')
local board = require('board')
local bulk = require('bulk')
local changes = require('changes')
local clock = require('clock')
local inbox = require('inbox')
local keys = require('keys')
local ledger = require('ledger')
local outbox = require('outbox')
local packets = require('packets')

local packet_writes = {}

-- A time picked to the minute, or by a slow clock, may have just passed. That means now.
local JUST_PAST_MS = 60 * 1000
local FURTHEST_MS = 30 * 86400 * 1000

local function opening_ms(opening)
  local ms = clock.ms
  if opening.at then
    ms = opening.at * 1000
  elseif opening.after then
    ms = (clock.seconds + 1 + opening.after) * 1000
  end
  if ms < clock.ms - JUST_PAST_MS or ms > clock.ms + FURTHEST_MS then
    return nil
  end
  return math.max(ms, clock.ms)
end

local function store(id, input, opens_ms)
  local terms = input.terms
  local draw = input.draw or {}
  local flat = {}
  local expires_ms = opens_ms + terms.lifetime * 1000
  for field, value in pairs({
    sender = input.sender,
    total = terms.pot.total,
    shares = terms.pot.count,
    split = terms.pot.split,
    seed = draw.seed,
    commitment = draw.commitment,
    luckiest = draw.luckiest,
    greeting = terms.greeting,
    audience = terms.admission.audience,
    passphrase = terms.admission.passphrase,
    named = terms.admission.people and table.concat(terms.admission.people, ' '),
    members_only = terms.members_only and 1 or nil,
    rain = terms.rain and 1 or nil,
    article = terms.article,
    signature = input.signature,
    not_for_hosts = (input.is_for_everyone or (terms.rain and board.is_event())) and 1 or nil,
    opens_ms = opens_ms,
    expires_ms = expires_ms,
    state = 'open',
    taken = 0,
    paid = 0,
  }) do
    table.insert(flat, field)
    table.insert(flat, value)
  end
  bulk.write('HSET', keys.packet(id), flat)
  bulk.write('RPUSH', keys.shares(id), input.shares)
  bulk.write('SADD', keys.invited(id), terms.admission.people or {})
  redis.call('ZADD', keys.open_packets, id, id)
  redis.call('ZADD', keys.expiries, expires_ms, id)
  if terms.rain then
    redis.call('ZADD', keys.rains, opens_ms, id)
  end
  if terms.article then
    redis.call('ZADD', keys.pinned(terms.article), id, id)
    packets.show_on_article(terms.article)
  end
end

local function announce(id, opens_ms)
  if opens_ms > clock.ms then
    redis.call('ZADD', keys.schedule, opens_ms, 'opening ' .. id)
  else
    outbox.announce('packets', { packet = id })
  end
end

-- `input` is { sender, terms (see Terms in packets/mod.rs), shares, is_for_everyone, signature (a name to show in
-- place of the sender's), and for a lucky split draw { seed, commitment, luckiest } }.
-- Returns the packet's id, or nil and the word that it refuses with.
function packet_writes.send(input)
  local terms = input.terms
  local opens_ms = opening_ms(terms.opening or {})
  if terms.article and not articles.is_public(terms.article) then
    return nil, articles.absence(terms.article)
  elseif not opens_ms then
    return nil, 'bad_opening_time'
  elseif ledger.wallet(input.sender).balance < terms.pot.total then
    return nil, 'insufficient_points'
  end

  local id = redis.call('HINCRBY', keys.root, 'packets', 1)
  store(id, input, opens_ms)
  for _, person in ipairs(terms.admission.people or {}) do
    inbox.send(person, { kind = 'packet', from = input.sender, packet = id })
  end
  if not terms.admission.people then
    announce(id, opens_ms)
  end
  ledger.move('send', terms.pot.total, input.sender, nil, id)
  ledger.save()
  changes.add('packets', { id })
  return id
end

-- A host's rain at an event is the owner's to pay, and goes on the projector. The caller saves the programme.
function packet_writes.start_rain(input)
  input.sender = redis.call('HGET', keys.root, 'founder')
  local id, refused = packet_writes.send(input)
  if id then
    board.stage().scene = 'rain'
    board.stage().rain = id
  end
  return id, refused
end

return packet_writes
