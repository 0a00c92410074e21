-- Casts and withdraws a batch of votes, in order. Each ranking is read and written once for all.
-- In: ballots { person, article, withdraw }.
-- Out: { as_of, outcomes }, each { votes, score } or one of the refusals not_member, not_found,
-- voting_closed, already_voted, not_voted, own_article. Changes: votes.
local articles = require('articles')
local board = require('board')
local bulk = require('bulk')
local call = require('call')
local changes = require('changes')
local clock = require('clock')
local keys = require('keys')
local rankings = require('rankings')

-- Returns the word that it refuses with, or nothing once the ballot is counted.
local function count(ballot, article, settings)
  if not article then
    return redis.call('EXISTS', keys.article(ballot.article)) == 1 and 'voting_closed' or 'not_found'
  elseif clock.seconds >= rankings.closes_at(article.posted_at, settings) then
    return 'voting_closed'
  elseif not ballot.withdraw then
    if redis.call('SADD', keys.voters(article.id), ballot.person) == 0 then
      return 'already_voted'
    end
    article.votes = article.votes + 1
  elseif tonumber(redis.call('HGET', keys.article(article.id), 'author')) == ballot.person then
    return 'own_article'
  elseif redis.call('SREM', keys.voters(article.id), ballot.person) == 0 then
    return 'not_voted'
  else
    article.votes = article.votes - 1
  end
end

return call.once(function(ballots)
  local settings = board.settings()
  local roles = bulk.read('HMGET', keys.roles, bulk.distinct(ballots, 'person'))
  local unsealed, by_id = articles.unsealed(bulk.distinct(ballots, 'article')), {}
  rankings.read_votes(unsealed)
  for _, article in ipairs(unsealed) do
    by_id[article.id] = article
  end

  local outcomes, changed = {}, {}
  for index, ballot in ipairs(ballots) do
    local article = by_id[ballot.article]
    local refused = not roles[ballot.person] and 'not_member' or count(ballot, article, settings)
    if refused then
      outcomes[index] = { refused = refused }
    else
      outcomes[index] = { ok = { article.votes, rankings.score(article.posted_at, article.votes, settings) } }
      if not article.is_changed then
        article.is_changed, changed[#changed + 1] = true, article
      end
    end
  end

  rankings.write(changed, settings)
  local as_of = #changed > 0 and changes.add('votes', bulk.distinct(changed, 'id')) or 0
  return { as_of = as_of, outcomes = outcomes }
end)
