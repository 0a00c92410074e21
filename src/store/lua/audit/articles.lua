-- In: first, last (ids). Out: each way in which those articles differ from their voters.
local articles = require('articles')
local board = require('board')
local bulk = require('bulk')
local call = require('call')
local keys = require('keys')
local rankings = require('rankings')

local function difference(id, settings, is_rescoring)
  local article = bulk.record(keys.article(id), { 'posted_at', 'closed_at', 'votes', 'carried', 'step' }, { 'status' })
  if not article then
    return 'it is missing'
  elseif articles.is_withheld(article.status) then
    local is_counted = article.closed_at
      or article.votes == redis.call('SCARD', keys.voters(id)) + (article.carried or 0)
    return not is_counted and 'it is withheld, and its count is not its voters'
  end
  local member = rankings.member(article.posted_at, id)
  local values = {}
  for _, ranking in ipairs({ 'hot', 'new', 'top' }) do
    values[ranking] = tonumber(redis.call('ZSCORE', keys.ranking(ranking), member))
    if not values[ranking] then
      return 'it is missing from the ranking ' .. ranking
    end
  end
  local counts, scores = rankings.standings({ member })
  local votes = counts[1]
  values.hot = scores[1]
  local voters = redis.call('SCARD', keys.voters(id))
  local score = rankings.score(article.posted_at, votes, settings)
  local in_its_round = article.step
    and redis.call('ZSCORE', rankings.key('top', rankings.scope_of(article.step)), member)

  if article.step and (not in_its_round or (0 - in_its_round) % 2 ^ 32 ~= 0 - values.top) then
    return 'its round ranks it by another count'
  elseif values.new ~= article.posted_at then
    return 'its place in the ranking new is not its posting time'
  elseif article.closed_at then
    return voters > 0 and 'it is sealed but still has voters'
  elseif not redis.call('ZSCORE', keys.voting, id) then
    return 'it is neither sealed nor due to be'
  elseif votes ~= voters + (article.carried or 0) then
    return string.format('it counts %d votes but has %d voters', votes, voters)
  elseif values.hot ~= score and not is_rescoring then
    return string.format('its score is %d but its votes give %d', values.hot, score)
  end
end

return call.plain(function(input)
  local settings = board.settings()
  local differences = {}
  local is_rescoring = redis.call('HEXISTS', keys.root, 'rescore_cursor') == 1
  for id = input.first, input.last do
    local found = difference(id, settings, is_rescoring)
    if found then
      differences[#differences + 1] = string.format('article %d: %s', id, found)
    end
  end
  return differences
end)
