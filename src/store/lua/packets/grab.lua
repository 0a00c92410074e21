-- Pays a batch of grabs. Each packet's keys are read and written once for all.
-- In: queues { packet, people, passphrases }, one for each packet, in the order of its grabs. A
-- passphrase is a hash, or nil.
-- Out, for each person of each queue: their share, negative if an earlier grab paid it; or one of
-- the refusals not_member, banned, not_found, not_open_yet, packet_empty, packet_expired, not_invited,
-- hosts_take_no_share, joined_too_late, wrong_passphrase, rate_limited, board_finished.
-- Changes: packets, articles, people.
local board = require('board')
local bulk = require('bulk')
local call = require('call')
local changes = require('changes')
local clock = require('clock')
local keys = require('keys')
local ledger = require('ledger')
local packets = require('packets')

local REFUSAL_IN_STATE = { empty = 'packet_empty', closed = 'packet_expired', waiting = 'not_open_yet' }
local GUESSES_A_MINUTE = 10

-- Past the limit even the right passphrase is refused, or the limit would not slow a guesser down.
local function check_passphrase(packet, person, guess)
  if not guess then
    return 'wrong_passphrase'
  end
  local stored = redis.call('HGET', keys.guesses(packet.id), person)
  local since, wrong = cmsgpack.unpack(stored or cmsgpack.pack(0, 0))
  if clock.seconds - since >= 60 then
    since = clock.seconds
    wrong = 0
  end
  if wrong >= GUESSES_A_MINUTE then
    return 'rate_limited'
  elseif guess ~= packet.passphrase then
    redis.call('HSET', keys.guesses(packet.id), person, cmsgpack.pack(since, wrong + 1))
    return 'wrong_passphrase'
  end
end

-- Gives each of `winners` the packet's next share. Returns the shares.
local function pay(packet, winners)
  local id = string.format('%d', packet.id)
  local amounts = redis.call('LPOP', keys.shares(id), string.format('%d', #winners))
  local takers = {}
  local grabs = {}
  for index, person in ipairs(winners) do
    takers[2 * index - 1] = person
    takers[2 * index] = amounts[index]
    grabs[index] = person .. ' ' .. amounts[index] .. ' ' .. clock.text
  end
  ledger.load(winners)
  local shares, sum = ledger.pay_shares(winners, amounts, id)
  packet.paid = packet.paid + sum
  packet.taken = packet.taken + #winners
  bulk.write('HSET', keys.takers(id), takers)
  bulk.write('RPUSH', keys.grabs(id), grabs)
  local taken = string.format('%d', packet.taken)
  redis.call('HSET', keys.packet(id), 'taken', taken, 'paid', string.format('%d', packet.paid))
  if packet.taken == packet.shares then
    packets.finish(packet)
  end
  return shares
end

-- Why nobody can have a share now, if that is so.
local function packet_refusal(packet)
  if not packet then
    return 'not_found'
  end
  return REFUSAL_IN_STATE[packets.state(packet)] or board.refusal('member', 'members')
end

local function person_refusal(packet, person, joined_ms, guess)
  local barred = packets.bar(packet, person, joined_ms)
  if barred then
    return barred
  elseif packet.passphrase then
    return check_passphrase(packet, person, guess)
  end
end

-- Returns the outcomes of one queue, and whether anybody was paid.
local function serve(queue)
  local packet = packets.load(queue.packet)
  local people = queue.people
  local roles = board.acting_roles(people)
  local earlier_shares = bulk.read('HMGET', keys.takers(queue.packet), people)
  local joined = {}
  if packet and packet.members_only then
    joined = bulk.read('HMGET', keys.joined, people)
  end
  local refused_to_all = packet_refusal(packet)

  -- An outcome stays false for a winner's turn, and for any later turn of the same person.
  local outcomes = {}
  local winners = {}
  local place_of = {}
  for turn, person in ipairs(people) do
    if not roles[turn] then
      outcomes[turn] = 'not_member'
    elseif roles[turn] == 'banned' then
      outcomes[turn] = 'banned'
    elseif earlier_shares[turn] then
      outcomes[turn] = 0 - earlier_shares[turn]
    elseif place_of[person] then
      outcomes[turn] = false
    elseif refused_to_all then
      outcomes[turn] = refused_to_all
    elseif packet.taken + #winners == packet.shares then
      outcomes[turn] = 'packet_empty'
    else
      outcomes[turn] = person_refusal(packet, person, joined[turn], queue.passphrases[turn]) or false
      if not outcomes[turn] then
        winners[#winners + 1] = person
        place_of[person] = #winners
      end
    end
  end
  if #winners == 0 then
    return outcomes, false
  end

  local shares = pay(packet, winners)
  for turn, person in ipairs(people) do
    if not outcomes[turn] then
      local place = place_of[person]
      outcomes[turn] = shares[place]
      -- To a later turn it is a repeat.
      shares[place] = 0 - math.abs(shares[place])
    end
  end
  return outcomes, true
end

return call.once(function(queues)
  local outcomes = {}
  local changed = {}
  for index, queue in ipairs(queues) do
    local served, has_paid = serve(queue)
    outcomes[index] = served
    if has_paid then
      changed[#changed + 1] = queue.packet
    end
  end
  if #changed > 0 then
    ledger.save()
    changes.add('packets', changed)
  end
  return outcomes
end)
