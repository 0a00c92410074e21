-- An event's votes. Each round rations its own, and every ballot is logged for the recount.
local board = require('board')
local clock = require('clock')
local keys = require('keys')
local streams = require('streams')

local ballots = {}
local log = {}

local function record(round, person, id, change)
  redis.call(change > 0 and 'SADD' or 'SREM', keys.voters(id), person)
  if redis.call('HINCRBY', keys.spent(round.id), person, change > 0 and '1' or '-1') == 0 then
    redis.call('HDEL', keys.spent(round.id), person)
  end
  log[#log + 1] = { person, change * id }
end

function ballots.save_log()
  if #log > 0 then
    redis.call('XADD', keys.ballots, streams.NEXT, clock.text, cmsgpack.pack(log))
  end
  log = {}
end

function ballots.may_vote(round, person, role)
  if round.judges_share == 100 then
    return false
  end
  local is_named_judge = round.voters == 'judges' and redis.call('SISMEMBER', keys.judges(round.id), person) == 1
  return is_named_judge or (role ~= 'panelist' and board.is_among(role, round.voters))
end

-- The listed article of the round that has their vote.
local function choice_of(round, person)
  for _, id in ipairs(redis.call('ZRANGE', keys.step_articles(round.id), 0, -1)) do
    if redis.call('SISMEMBER', keys.voters(id), person) == 1 then
      return redis.call('ZSCORE', keys.withheld, id) == false and id or nil
    end
  end
end

-- `ballot` is { person, id, withdraws, may_move, by_host (whom a pause does not stop) }. Returns the word that it
-- is refused with; or nil, and the article that the vote was moved from.
-- A repeat is recognised first: someone who lost the reply to a counted vote must not hear "closed".
function ballots.cast(round, ballot)
  local person = ballot.person
  local has_voted = redis.call('SISMEMBER', keys.voters(ballot.id), person) == 1
  if has_voted and not ballot.withdraws then
    return 'already_voted'
  elseif ballot.withdraws and not has_voted then
    return 'not_voted'
  elseif round.voting == 'closed' then
    return 'voting_closed'
  elseif round.voting ~= 'open' and not ballot.by_host then
    return 'voting_not_open'
  elseif ballot.withdraws then
    return record(round, person, ballot.id, -1)
  end

  local spent = tonumber(redis.call('HGET', keys.spent(round.id), person)) or 0
  local earlier = nil
  if round.votes_per_person > 0 and spent >= round.votes_per_person then
    earlier = ballot.may_move and spent == 1 and choice_of(round, person)
    if not earlier then
      return 'no_votes_left'
    end
    record(round, person, earlier, -1)
  end
  record(round, person, ballot.id, 1)
  return nil, earlier
end

-- For a withheld entry. Where votes are rationed, they could otherwise never be cast elsewhere.
function ballots.return_votes(round, id)
  for _, person in ipairs(redis.call('SMEMBERS', keys.voters(id))) do
    record(round, person, id, -1)
  end
  ballots.save_log()
  redis.call('HSET', keys.article(id), 'votes', 0)
end

return ballots
