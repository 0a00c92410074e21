-- Gives points to an article's author.
-- In: person, request, article, amount. Out: all that the article has been tipped.
-- Refuses: not_member, forbidden, board_finished, not_found, is_anonymous, own_tip, author_is_gone,
-- insufficient_points, request_conflict. Changes: articles, people.
local articles = require('articles')
local board = require('board')
local call = require('call')
local changes = require('changes')
local inbox = require('inbox')
local keys = require('keys')
local ledger = require('ledger')
local requests = require('requests')

local function tip(input)
  local author = redis.call('HGET', keys.article(input.article), 'author')
  local refused = board.refusal(board.role(input.person), board.settings().giving)
  if refused then
    return nil, refused
  elseif not articles.is_public(input.article) then
    return nil, articles.absence(input.article)
  elseif redis.call('HEXISTS', keys.article(input.article), 'anonymous') == 1 then
    return nil, 'is_anonymous'
  elseif author == input.person then
    return nil, 'own_tip'
  elseif board.refusal(board.role(author), 'members') then
    -- They were imported, or have left or been banned, and so could never use it.
    return nil, 'author_is_gone'
  elseif ledger.wallet(input.person).balance < input.amount then
    return nil, 'insufficient_points'
  end
  ledger.move('tip', input.amount, input.person, author, input.article)
  ledger.save()
  inbox.send(author, { kind = 'tip', from = input.person, article = input.article, amount = input.amount })
  changes.add('articles', { input.article })
  return redis.call('HINCRBY', keys.article(input.article), 'tips', input.amount)
end

return call.once(requests.guarding(tip))
