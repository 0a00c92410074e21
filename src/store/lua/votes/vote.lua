-- Casts and withdraws a batch of votes, in order. Each ranking is read and written once for all.
-- In, as columns: articles (distinct ids); and for each ballot, people and places (of its article in
-- `articles`; negative to withdraw).
-- Out: the change's number, and for each ballot the votes and the score afterwards. In place of the
-- votes may stand not_member, not_found, voting_closed, already_voted, not_voted or own_article.
-- Changes: votes.
local articles = require('articles')
local board = require('board')
local bulk = require('bulk')
local call = require('call')
local changes = require('changes')
local clock = require('clock')
local keys = require('keys')
local rankings = require('rankings')

-- Changes the article's voters, or returns the word that it refuses with.
local function record(person, id, withdraw, posted_at, settings)
  if not posted_at then
    return redis.call('EXISTS', keys.article(id)) == 1 and 'voting_closed' or 'not_found'
  elseif clock.seconds >= rankings.closes_at(posted_at, settings) then
    return 'voting_closed'
  elseif not withdraw then
    return redis.call('SADD', keys.voters(id), person) == 0 and 'already_voted'
  elseif redis.call('HGET', keys.article(id), 'author') == person then
    return 'own_article'
  end
  return redis.call('SREM', keys.voters(id), person) == 0 and 'not_voted'
end

return call.once(function(input)
  local settings, ids, people, places = board.settings(), input.articles, input.people, input.places
  local roles, sheet = bulk.read('HMGET', keys.roles, people), articles.sheet(ids)
  local times, votes = sheet.times, sheet.votes

  local counts, scores, is_changed, changed, changed_ids = {}, {}, {}, {}, {}
  for ballot = 1, #people do
    local withdraw = places[ballot] < 0
    local place = withdraw and -places[ballot] or places[ballot]
    local refused = not roles[ballot] and 'not_member'
      or record(people[ballot], ids[place], withdraw, times[place], settings)
    if refused then
      counts[ballot], scores[ballot] = refused, 0
    else
      votes[place] = votes[place] + (withdraw and -1 or 1)
      counts[ballot], scores[ballot] = votes[place], rankings.score(times[place], votes[place], settings)
      if not is_changed[place] then
        is_changed[place], changed[#changed + 1], changed_ids[#changed + 1] = true, place, ids[place]
      end
    end
  end

  rankings.write(sheet, changed, settings)
  return { #changed > 0 and changes.add('votes', changed_ids) or 0, counts, scores }
end)
