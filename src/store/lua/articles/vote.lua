-- Casts and withdraws a batch of votes, in order. The counts are read and written once for all.
-- In, as columns: articles (distinct ids); and for each ballot, people and places (of its article in
-- `articles`; negative to withdraw). `moves` has the numbers of the ballots that may move their caster's one vote.
-- With by_host, they are withdrawals that a moderator makes, which a pause does not stop. With ranks_now, the
-- rankings are brought up to date.
-- Out: the change's number, and for each ballot the votes and the score afterwards (-1 if hidden). In
-- place of the votes may stand not_member, banned, forbidden, board_finished, not_found, voting_not_open,
-- voting_closed, already_voted, not_voted, own_article or no_votes_left. Changes: votes.
local activity = require('activity')
local board = require('board')
local call = require('call')
local changes = require('changes')
local clock = require('clock')
local keys = require('keys')
local rankings = require('rankings')
local tallies = require('tallies')
local unranked = require('unranked')
local voters = require('voters')

-- A read of a ranking has to merge these.
local MOST_UNRANKED = 2000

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

local function absence(id)
  local articles = require('articles')
  return articles.is_public(id) and 'voting_closed' or articles.absence(id)
end

-- A way of voting has `record`, which changes an article's voters. That returns the word that it refuses with; or
-- nil, and the article that the vote was moved from. It also has `hides`, for an article's count, and `finish`.
local function by_days(input, batch)
  local closed_up_to = clock.seconds - rankings.closes_at(0, board.settings())
  local is_hidden = board.stage().hidden
  local way = { finish = function() end }

  function way.record(ballot, place, withdraws)
    local person = input.people[ballot]
    local id = batch.ids[place]
    if batch.times[place] <= closed_up_to then
      return 'voting_closed'
    elseif not withdraws then
      return redis.call('SADD', keys.voters(id), person) == 0 and 'already_voted'
    elseif redis.call('HGET', keys.article(id), 'author') == person then
      return 'own_article'
    end
    return redis.call('SREM', keys.voters(id), person) == 0 and 'not_voted'
  end

  function way.hides()
    return is_hidden
  end
  return way
end

local function in_rounds(input, batch)
  local articles = require('articles')
  local ballots = require('ballots')
  require('programme').run_timers()
  local rounds = {}
  local may_move = {}
  for place, id in ipairs(batch.ids) do
    rounds[place] = batch.votes[place] and articles.round_of(id)
  end
  for _, ballot in ipairs(input.moves) do
    may_move[ballot] = true
  end
  local way = { finish = ballots.save_log }

  function way.record(ballot, place, withdraws, role)
    local person = input.people[ballot]
    local round = rounds[place]
    if not round.is_public then
      return absence(batch.ids[place])
    elseif not input.by_host and not ballots.may_vote(round, person, role) then
      return 'forbidden'
    end
    local cast = { person = person, id = batch.ids[place], withdraws = withdraws, may_move = may_move[ballot] }
    cast.by_host = input.by_host
    return ballots.cast(round, cast)
  end

  function way.hides(place)
    return rounds[place].hidden
  end
  return way
end

-- A moderator's withdrawals also reach withheld articles, whose counts are in their own hashes.
local function add_withheld(batch)
  local is_withheld = {}
  for place, id in ipairs(batch.ids) do
    if batch.times[place] and not batch.votes[place] then
      is_withheld[place] = true
      batch.votes[place] = tonumber(redis.call('HGET', keys.article(id), 'votes'))
    end
  end
  return is_withheld
end

-- The place of an article in the batch, to which it is added if need be.
local function place_of(id, batch)
  for place, known in ipairs(batch.ids) do
    if known == id then
      return place
    end
  end
  local place = #batch.ids + 1
  for name, column in pairs(tallies.read({ id })) do
    batch[name][place] = column[1]
  end
  return place
end

-- Returns the change's number.
local function save(batch, is_changed, is_withheld, ranks_now)
  local places = {}
  local ids = {}
  for place, id in ipairs(batch.ids) do
    if is_changed[place] and is_withheld[place] then
      redis.call('HSET', keys.article(id), 'votes', batch.votes[place])
    elseif is_changed[place] then
      places[#places + 1] = place
      ids[#places] = id
    end
  end
  unranked.write(batch, places)
  if ranks_now or unranked.count() > MOST_UNRANKED then
    rankings.catch_up()
  end
  return #ids > 0 and changes.add('votes', ids) or 0
end

return call.once(function(input)
  local settings = board.settings()
  local roles = board.acting_roles(input.people)
  local batch = tallies.read(input.articles)
  local is_withheld = input.by_host and add_withheld(batch) or {}
  local way = (board.is_event() and in_rounds or by_days)(input, batch)
  local votes = batch.votes

  local refusals_by_role = {}
  local is_changed = {}
  local counts = {}
  local scores = {}
  local casters = {}
  local chosen = {}
  for ballot, signed_place in ipairs(input.places) do
    local withdraws = signed_place < 0
    local place = withdraws and -signed_place or signed_place
    local role = roles[ballot]
    if refusals_by_role[role] == nil then
      refusals_by_role[role] = not input.by_host and role_refusal(role, settings) or false
    end
    local refused = refusals_by_role[role] or (not votes[place] and absence(batch.ids[place]))
    local moved_from
    if not refused then
      refused, moved_from = way.record(ballot, place, withdraws, role)
    end

    counts[ballot] = refused or -1
    scores[ballot] = -1
    if moved_from then
      local earlier = place_of(moved_from, batch)
      votes[earlier] = votes[earlier] - 1
      is_changed[earlier] = true
    end
    if not refused then
      votes[place] = votes[place] + (withdraws and -1 or 1)
      is_changed[place] = true
      if not withdraws then
        casters[#casters + 1] = input.people[ballot]
        chosen[#casters] = batch.ids[place]
      end
      if not way.hides(place) then
        counts[ballot] = votes[place]
        scores[ballot] = rankings.score(batch.times[place], votes[place], settings)
      end
    end
  end

  way.finish()
  voters.note(casters, chosen)
  activity.count('votes', #casters)
  return { save(batch, is_changed, is_withheld, input.ranks_now), counts, scores }
end)
