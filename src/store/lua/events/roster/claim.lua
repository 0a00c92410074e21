-- A guest claims their row. A row is one person for good, however many phones claim it.
-- In: claim { key, loose_key, secret }, is_vouched (by the site's provider), most (points that a board may have), and newcomer: an id for
-- the row's person, which the caller gets from the site once a first call has shown that one is needed.
-- Out: { name, person }, without the person if the row has none yet and no newcomer was given.
-- Refuses: wrong_claim, claim_locked, board_finished, joining_closed. Changes: people.
local board = require('board')
local call = require('call')
local keys = require('keys')
local members = require('members')
local seats = require('seats')

-- At this rate four digits take a week to guess.
local MISSES = 5
local WITHIN_SECONDS = 600

-- An unknown key is treated like a known one, so that the answers do not show who is on the roster.
local function check(claimable, claim)
  local misses = keys.misses(claim.loose_key)
  if (tonumber(redis.call('GET', misses)) or 0) >= MISSES then
    return 'claim_locked'
  elseif not claimable or claimable.secret ~= claim.secret then
    redis.call('INCR', misses)
    redis.call('EXPIRE', misses, WITHIN_SECONDS, 'NX')
    return 'wrong_claim'
  end
end

return call.once(function(input)
  local claimable = seats.find(input.claim.key, input.claim.loose_key)
  local refused = not (input.is_vouched and claimable) and check(claimable, input.claim)
  if refused then
    return nil, refused
  end
  local person = redis.call('HGET', keys.claims, claimable.row) or input.newcomer
  if not board.role(person) then
    refused = board.refusal('member', 'members')
    if refused then
      return nil, refused
    elseif board.settings().is_closed then
      return nil, 'joining_closed'
    elseif person then
      redis.call('HSET', keys.claims, claimable.row, person)
      members.welcome({ id = person, name = claimable.name, likeness = claimable.likeness }, input.most)
    end
  end
  return { name = claimable.name, person = person }
end)
