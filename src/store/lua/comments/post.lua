-- Adds a comment, which starts with its author's vote.
-- In: author, request, article, parent (a comment, if any), content, mentioned. Out: its id.
-- Refuses: not_member, banned, forbidden, board_finished, not_found, locked, posting_limit,
-- request_conflict. Changes: comments, articles.
local activity = require('activity')
local allowance = require('allowance')
local articles = require('articles')
local board = require('board')
local call = require('call')
local clock = require('clock')
local comments = require('comments')
local inbox = require('inbox')
local keys = require('keys')
local requests = require('requests')

local function post(input)
  local author = input.author
  local article = input.article
  local role = board.role(input.author)
  local parent = input.parent and comments.load(input.parent)
  local refused = board.refusal(role, board.settings().commenting)
  if refused then
    return nil, refused
  elseif not articles.is_public(article) then
    return nil, articles.absence(article)
  elseif input.parent and not (parent and parent.article == article) then
    return nil, 'not_found'
  elseif parent and parent.status ~= 'listed' then
    return nil, comments.absence(parent)
  elseif redis.call('HEXISTS', keys.article(article), 'locked') == 1 and not board.moderates(role) then
    return nil, 'locked'
  elseif not allowance.spend('comment', author, role) then
    return nil, 'posting_limit'
  end

  local id = comments.insert({
    article = article,
    parent = input.parent,
    author = author,
    content = input.content,
    mentions = input.mentioned.links,
    posted_at = clock.seconds,
    votes = 1,
    status = 'listed',
  })
  local answered = parent and parent.author or redis.call('HGET', keys.article(article), 'author')
  inbox.send(answered, { kind = 'reply', from = author, article = article, comment = id })
  inbox.mention(input.mentioned.people, author, article, id)
  local note = { kind = 'followed', from = author, article = article, comment = id }
  inbox.tell_followers({ 'article ' .. article }, note, author)
  activity.count('comments', 1)
  return id
end

return call.once(function(input)
  return requests.once(input.author, input.request, function()
    return post(input)
  end)
end)
