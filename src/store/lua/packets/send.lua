-- Moves points from a sender into a new packet, already split.
-- In: sender, request, terms (see Terms in packets.rs), shares, and for a lucky split
-- draw { seed, commitment, luckiest }.
-- Out: the packet's id. Refuses: not_member, forbidden, board_finished, not_found (the article),
-- bad_opening_time, insufficient_points, request_conflict. Changes: packets, articles, people, board.
local articles = require('articles')
local board = require('board')
local bulk = require('bulk')
local call = require('call')
local changes = require('changes')
local clock = require('clock')
local keys = require('keys')
local ledger = require('ledger')
local packets = require('packets')
local requests = require('requests')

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
    members_only = terms.members_only and 1 or nil,
    rain = terms.rain and 1 or nil,
    article = terms.article,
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

local function send(input)
  local terms = input.terms
  local opens_ms = opening_ms(terms.opening or {})
  local role = board.role(input.sender)
  local refused = board.refusal(role, board.settings().giving)
  if refused then
    return nil, refused
  elseif terms.article and not articles.is_public(terms.article) then
    return nil, articles.absence(terms.article)
  elseif not opens_ms then
    return nil, 'bad_opening_time'
  elseif ledger.wallet(input.sender).balance < terms.pot.total then
    return nil, 'insufficient_points'
  end

  local id = redis.call('HINCRBY', keys.root, 'packets', 1)
  store(id, input, opens_ms)
  ledger.move('send', terms.pot.total, input.sender, nil, id)
  ledger.save()
  changes.add('packets', { id })
  if terms.rain and role == 'owner' and board.settings().closing == 'cue' then
    board.stage().scene, board.stage().rain = 'rain', id
    board.save_stage()
  end
  return id
end

return call.once(function(input)
  return requests.once(input.sender, input.request, function()
    return send(input)
  end)
end)
