-- Publishes an article.
-- In: author, request, draft (see article_writes.lua) with step and, for a made-up one, its age in seconds;
-- mentioned (see mentions.rs).
-- Out: the article's id. Refuses: not_member, banned, forbidden, board_finished, no_round, duplicate_link,
-- anonymity_is_for_questions, posting_limit, request_conflict. Changes: articles, people.
local activity = require('activity')
local allowance = require('allowance')
local article_writes = require('article_writes')
local board = require('board')
local call = require('call')
local changes = require('changes')
local clock = require('clock')
local keys = require('keys')
local news = require('news')
local outbox = require('outbox')
local programme = require('programme')
local requests = require('requests')

local function publish(author, draft, mentioned)
  local round = programme.round_meant(draft.step)
  local role = board.acting_roles({ author })[1]
  local earlier = article_writes.holder_of(draft.link_identity)
  if not round or not (round.is_public or board.hosts(role)) then
    return nil, 'no_round'
  end
  local refused = board.refusal(role, round.posting)
  if refused then
    return nil, refused
  elseif draft.anonymous and round.kind ~= 'questions' then
    return nil, 'anonymity_is_for_questions'
  elseif earlier then
    return nil, 'duplicate_link', earlier
  elseif not draft.age and not allowance.spend('article', author, role) then
    return nil, 'posting_limit'
  end

  local posted_at = clock.seconds - (draft.age or 0)
  draft.mentions = mentioned.links
  local id = article_writes.insert(draft, author, posted_at, round)
  local must_wait = round.approval == 'required' and not board.moderates(role)
  article_writes.open(id, draft, author, posted_at, must_wait and 'pending' or 'listed')
  if round.id and round.kind ~= 'questions' and board.hosts(role) then
    article_writes.mark_prepared(id)
  end
  if must_wait then
    redis.call('HSET', keys.article(id), 'untold', cmsgpack.pack(mentioned.people))
    outbox.announce('reports', { waiting = id })
    changes.add('people', { author })
  else
    news.of_article(id, mentioned.people)
  end
  if not round.id then
    redis.call('HSET', keys.read_marks(author), id, 0)
  end
  activity.count('posts', 1)
  changes.add('articles', { id })
  return id
end

return call.once(function(input)
  return requests.once(input.author, input.request, function()
    return publish(input.author, input.draft, input.mentioned)
  end)
end)
