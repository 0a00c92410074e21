-- A host moves an entry within its round.
-- In: person, article, position (from 1). Refuses: not_member, forbidden, board_finished, not_found.
-- Changes: articles.
local article_writes = require('article_writes')
local articles = require('articles')
local board = require('board')
local call = require('call')
local changes = require('changes')
local keys = require('keys')
local rounds = require('rounds')

return call.once(function(input)
  local refused = board.refusal(board.role(input.person), 'host')
  local round = articles.round_of(input.article)
  local listed = round.id and rounds.ids(round, 'listed') or {}
  local order = {}
  for _, id in ipairs(listed) do
    order[#order + 1] = id ~= input.article and id or nil
  end
  if refused or #order == #listed then
    return nil, refused or 'not_found'
  end

  table.insert(order, math.min(input.position, #listed), input.article)
  local moved = {}
  for position, id in ipairs(order) do
    if tonumber(redis.call('HGET', keys.article(id), 'position')) ~= position then
      redis.call('HSET', keys.article(id), 'position', position)
      article_writes.refile(id)
      moved[#moved + 1] = id
    end
  end
  changes.add('articles', moved)
  return true
end)
