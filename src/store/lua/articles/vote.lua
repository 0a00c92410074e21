-- Casts and withdraws a batch of votes, in order. Each ranking is read and written once for all.
-- In, as columns: articles (distinct ids); and for each ballot, people and places (of its article in
-- `articles`; negative to withdraw).
-- With by_host, they are withdrawals that a moderator makes, which a pause does not stop.
-- Out: the change's number, and for each ballot the votes and the score afterwards (-1 if hidden). In
-- place of the votes may stand not_member, banned, forbidden, board_finished, not_found, voting_not_open,
-- voting_closed, already_voted, not_voted, own_article or no_votes_left. Changes: votes.
local activity = require('activity')
local articles = require('articles')
local board = require('board')
local bulk = require('bulk')
local call = require('call')
local changes = require('changes')
local clock = require('clock')
local keys = require('keys')
local rankings = require('rankings')
local streams = require('streams')

-- Each `record` changes an article's voters, or returns the word that it refuses with.
local function record_by_days(person, id, withdraw, posted_at, settings)
  if clock.seconds >= rankings.closes_at(posted_at, settings) then
    return 'voting_closed'
  elseif not withdraw then
    if redis.call('SADD', keys.voters(id), person) == 0 then
      return 'already_voted'
    end
  elseif redis.call('HGET', keys.article(id), 'author') == person then
    return 'own_article'
  elseif redis.call('SREM', keys.voters(id), person) == 0 then
    return 'not_voted'
  end
end

local log = {}

-- A repeat is recognised first: someone who lost the reply to a counted vote must not hear "closed".
local function record_on_cue(person, id, withdraw, phase, settings)
  local has_voted = redis.call('SISMEMBER', keys.voters(id), person) == 1
  local spent = tonumber(redis.call('HGET', keys.spent, person)) or 0
  if has_voted and not withdraw then
    return 'already_voted'
  elseif withdraw and not has_voted then
    return 'not_voted'
  elseif phase == 'closed' then
    return 'voting_closed'
  elseif phase ~= 'open' then
    return 'voting_not_open'
  elseif not withdraw and settings.votes_per_person > 0 and spent >= settings.votes_per_person then
    return 'no_votes_left'
  end
  local change = withdraw and -1 or 1
  redis.call(withdraw and 'SREM' or 'SADD', keys.voters(id), person)
  if redis.call('HINCRBY', keys.spent, person, change) == 0 then
    redis.call('HDEL', keys.spent, person)
  end
  log[#log + 1] = { person, change * id }
end

local function role_refusal(role, settings)
  -- Where a roster says who votes, the host's account is not a second voice.
  if role == 'owner' and settings.joining == 'roster' then
    return 'forbidden'
  end
  local refused = board.refusal(role, settings.voting)
  -- A finished event has closed its voting, and says so only after looking for a repeat.
  if refused == 'board_finished' and settings.closing == 'cue' then
    return nil
  end
  return refused
end

-- Why each role may not vote, worked out once for the batch. A stranger's role is false.
local function refusals_by_role(settings)
  local refusals = {}
  for _, role in ipairs({ false, 'banned', 'member', 'judge', 'moderator', 'owner' }) do
    refusals[role] = role_refusal(role, settings)
  end
  return refusals
end

-- A moderator's withdrawals also reach withheld articles, whose counts are in their own hashes.
local function add_withheld(tallies, ids)
  local is_withheld = {}
  for place, id in ipairs(ids) do
    if tallies.times[place] and not tallies.votes[place] then
      is_withheld[place] = true
      tallies.votes[place] = tonumber(redis.call('HGET', keys.article(id), 'votes'))
    end
  end
  return is_withheld
end

local function phase_for(by_host)
  board.run_timers()
  local phase = board.stage().voting
  if by_host and phase ~= 'closed' then
    return 'open'
  end
  return phase
end

return call.once(function(input)
  local settings = board.settings()
  local is_hidden = board.stage().hidden
  local phase = phase_for(input.by_host)
  local ids = input.articles
  local roles = bulk.read('HMGET', keys.roles, input.people)
  local tallies = articles.tallies(ids)
  local votes = tallies.votes
  local refusals = input.by_host and {} or refusals_by_role(settings)
  local is_withheld = input.by_host and add_withheld(tallies, ids) or {}

  local function record(person, role, place, withdraw)
    if refusals[role] then
      return refusals[role]
    elseif not votes[place] then
      return articles.is_public(ids[place]) and 'voting_closed' or articles.absence(ids[place])
    elseif settings.closing == 'cue' then
      return record_on_cue(person, ids[place], withdraw, phase, settings)
    end
    return record_by_days(person, ids[place], withdraw, tallies.times[place], settings)
  end

  local counts = {}
  local scores = {}
  local cast = 0
  local is_changed = {}
  local changed_places = {}
  local changed_ids = {}
  for ballot, person in ipairs(input.people) do
    local place = input.places[ballot]
    local withdraw = place < 0
    if withdraw then
      place = -place
    end
    local refused = record(person, roles[ballot], place, withdraw)
    counts[ballot] = refused or -1
    scores[ballot] = -1
    if not refused then
      if withdraw then
        votes[place] = votes[place] - 1
      else
        votes[place] = votes[place] + 1
        cast = cast + 1
      end
      if not is_hidden then
        counts[ballot] = votes[place]
        scores[ballot] = rankings.score(tallies.times[place], votes[place], settings)
      end
      if is_withheld[place] then
        redis.call('HSET', keys.article(ids[place]), 'votes', votes[place])
      elseif not is_changed[place] then
        is_changed[place] = true
        changed_places[#changed_places + 1] = place
        changed_ids[#changed_ids + 1] = ids[place]
      end
    end
  end

  rankings.write(tallies, changed_places, settings)
  activity.count('votes', cast)
  if #log > 0 then
    redis.call('XADD', keys.ballots, streams.NEXT, clock.text, cmsgpack.pack(log))
  end
  local change = 0
  if #changed_ids > 0 then
    change = changes.add('votes', changed_ids)
  end
  return { change, counts, scores }
end)
