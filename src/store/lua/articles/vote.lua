-- Casts and withdraws a batch of votes, in order. Each ranking is read and written once for all.
-- In, as columns: articles (distinct ids); and for each ballot, people and places (of its article in
-- `articles`; negative to withdraw). `moves` has the numbers of the ballots that may move their caster's one vote.
-- With by_host, they are withdrawals that a moderator makes, which a pause does not stop.
-- Out: the change's number, and for each ballot the votes and the score afterwards (-1 if hidden). In
-- place of the votes may stand not_member, banned, forbidden, board_finished, not_found, voting_not_open,
-- voting_closed, already_voted, not_voted, own_article or no_votes_left. Changes: votes.
local activity = require('activity')
local articles = require('articles')
local ballots = require('ballots')
local board = require('board')
local call = require('call')
local changes = require('changes')
local clock = require('clock')
local keys = require('keys')
local programme = require('programme')
local rankings = require('rankings')

-- Changes an article's voters, or returns the word that it refuses with.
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

local function role_refusal(role, settings)
  if settings.closing == 'days' then
    return board.refusal(role, settings.voting)
  elseif board.hosts(role) and settings.joining == 'roster' then
    -- Where a roster says who votes, a host's account is not a second voice.
    return 'forbidden'
  end
  local refused = board.refusal(role, 'members')
  -- A finished event has closed its voting, and says so only after looking for a repeat.
  return refused ~= 'board_finished' and refused or nil
end

-- Why each role may not vote, worked out once for the batch. A stranger's role is false.
local function refusals_by_role(settings)
  local refusals = {}
  for _, role in ipairs({ false, 'banned', 'member', 'panelist', 'judge', 'moderator', 'cohost', 'owner' }) do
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

-- The place of an article in the batch, to which it is added if need be.
local function place_of(id, ids, tallies)
  for place, known in ipairs(ids) do
    if known == id then
      return place
    end
  end
  ids[#ids + 1] = id
  for name, column in pairs(articles.tallies({ id })) do
    tallies[name][#ids] = column[1]
  end
  return #ids
end

return call.once(function(input)
  local settings = board.settings()
  local is_event = settings.closing == 'cue'
  local ids = input.articles
  local roles = board.acting_roles(input.people)
  local tallies = articles.tallies(ids)
  local votes = tallies.votes
  local refusals = input.by_host and {} or refusals_by_role(settings)
  local is_withheld = input.by_host and add_withheld(tallies, ids) or {}
  local rounds = {}
  local may_move = {}
  if is_event then
    programme.run_timers()
    for place, id in ipairs(ids) do
      rounds[place] = votes[place] and articles.round_of(id)
    end
    for _, ballot in ipairs(input.moves) do
      may_move[ballot] = true
    end
  end

  -- Returns the word that it refuses with; or nil, and the article that the vote was moved from.
  local function record(ballot, place, withdraws)
    local person = input.people[ballot]
    local role = roles[ballot]
    local round = rounds[place]
    if refusals[role] then
      return refusals[role]
    elseif not votes[place] or (round and not round.is_public) then
      return articles.is_public(ids[place]) and 'voting_closed' or articles.absence(ids[place])
    elseif not round then
      return record_by_days(person, ids[place], withdraws, tallies.times[place], settings)
    elseif not input.by_host and not ballots.may_vote(round, person, role) then
      return 'forbidden'
    end
    local cast = { person = person, id = ids[place], withdraws = withdraws, may_move = may_move[ballot] }
    cast.by_host = input.by_host
    return ballots.cast(round, cast)
  end

  local is_changed = {}
  local changed_places = {}
  local changed_ids = {}
  local function count(place, change)
    votes[place] = votes[place] + change
    if is_withheld[place] then
      redis.call('HSET', keys.article(ids[place]), 'votes', votes[place])
    elseif not is_changed[place] then
      is_changed[place] = true
      changed_places[#changed_places + 1] = place
      changed_ids[#changed_ids + 1] = ids[place]
    end
  end

  local stage = board.stage()
  local counts = {}
  local scores = {}
  local cast = 0
  for ballot, signed_place in ipairs(input.places) do
    local withdraws = signed_place < 0
    local place = withdraws and -signed_place or signed_place
    local refused, moved_from = record(ballot, place, withdraws)
    counts[ballot] = refused or -1
    scores[ballot] = -1
    if moved_from then
      count(place_of(moved_from, ids, tallies), -1)
    end
    if not refused then
      count(place, withdraws and -1 or 1)
      cast = cast + (withdraws and 0 or 1)
      if not (rounds[place] or stage).hidden then
        counts[ballot] = votes[place]
        scores[ballot] = rankings.score(tallies.times[place], votes[place], settings)
      end
    end
  end

  rankings.write(tallies, changed_places, settings)
  activity.count('votes', cast)
  ballots.save_log()
  local change = 0
  if #changed_ids > 0 then
    change = changes.add('votes', changed_ids)
  end
  return { change, counts, scores }
end)
