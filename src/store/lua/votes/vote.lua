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
    return redis.call('SADD', keys.voters(id), person) == 0 and 'already_voted'
  elseif redis.call('HGET', keys.article(id), 'author') == person then
    return 'own_article'
  end
  return redis.call('SREM', keys.voters(id), person) == 0 and 'not_voted'
end

local log = {}

-- A repeat is recognised first: someone who lost the reply to a counted vote must not hear "closed".
local function record_on_cue(person, id, withdraw, phase, settings)
  local has_voted = redis.call('SISMEMBER', keys.voters(id), person) == 1
  local spent = tonumber(redis.call('HGET', keys.spent, person)) or 0
  if has_voted ~= withdraw then
    return has_voted and 'already_voted' or 'not_voted'
  elseif phase ~= 'open' then
    return phase == 'closed' and 'voting_closed' or 'voting_not_open'
  elseif not withdraw and settings.votes_per_person > 0 and spent >= settings.votes_per_person then
    return 'no_votes_left'
  end
  redis.call(withdraw and 'SREM' or 'SADD', keys.voters(id), person)
  if redis.call('HINCRBY', keys.spent, person, withdraw and -1 or 1) == 0 then
    redis.call('HDEL', keys.spent, person)
  end
  log[#log + 1] = { person, withdraw and 0 - id or id + 0 }
end

-- Why each role may not vote. Where a roster says who votes, the host's account is not a second voice.
local function refusals_by_role(settings, by_host)
  local function refusal(role)
    local refused = board.refusal(role, settings.voting)
    -- A finished event has closed its voting, and says so only after looking for a repeat.
    return not (refused == 'board_finished' and settings.closing == 'cue') and refused
  end
  return by_host and {}
    or {
      [false] = 'not_member',
      member = refusal('member'),
      judge = refusal('judge'),
      moderator = refusal('moderator'),
      banned = 'banned',
      owner = settings.joining == 'roster' and 'forbidden' or refusal('owner'),
    }
end

-- A moderator's withdrawals also reach withheld articles, whose counts are in their own hashes.
local function add_withheld(sheet, ids)
  local is_withheld = {}
  for place, id in ipairs(ids) do
    is_withheld[place] = sheet.times[place] and not sheet.votes[place]
    sheet.votes[place] = sheet.votes[place] or is_withheld[place] and redis.call('HGET', keys.article(id), 'votes') + 0
  end
  return is_withheld
end

return call.once(function(input)
  local settings, stage, ids, people, places =
    board.settings(), board.stage(), input.articles, input.people, input.places
  local roles, sheet = bulk.read('HMGET', keys.roles, people), articles.sheet(ids)
  local times, votes, refusals = sheet.times, sheet.votes, refusals_by_role(settings, input.by_host)
  local is_withheld = input.by_host and add_withheld(sheet, ids) or {}
  board.run_timers()
  local phase = input.by_host and stage.voting ~= 'closed' and 'open' or stage.voting

  local cast = 0
  local counts, scores, is_changed, changed, changed_ids = {}, {}, {}, {}, {}
  for ballot = 1, #people do
    local withdraw = places[ballot] < 0
    local place = withdraw and -places[ballot] or places[ballot]
    local refused = refusals[roles[ballot]]
      or not votes[place] and (articles.is_public(ids[place]) and 'voting_closed' or 'not_found')
    if not refused and settings.closing == 'cue' then
      refused = record_on_cue(people[ballot], ids[place], withdraw, phase, settings)
    elseif not refused then
      refused = record_by_days(people[ballot], ids[place], withdraw, times[place], settings)
    end

    if refused then
      counts[ballot], scores[ballot] = refused, -1
    else
      votes[place], cast = votes[place] + (withdraw and -1 or 1), cast + (withdraw and 0 or 1)
      counts[ballot] = stage.hidden and -1 or votes[place]
      scores[ballot] = stage.hidden and -1 or rankings.score(times[place], votes[place], settings)
      if is_withheld[place] then
        redis.call('HSET', keys.article(ids[place]), 'votes', votes[place])
      elseif not is_changed[place] then
        is_changed[place], changed[#changed + 1], changed_ids[#changed + 1] = true, place, ids[place]
      end
    end
  end

  rankings.write(sheet, changed, settings)
  activity.count('votes', cast)
  if #log > 0 then
    redis.call('XADD', keys.ballots, streams.NEXT, clock.text, cmsgpack.pack(log))
  end
  return { #changed > 0 and changes.add('votes', changed_ids) or 0, counts, scores }
end)
