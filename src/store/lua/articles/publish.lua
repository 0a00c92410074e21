-- Publishes an article. Unless voting closes on cue, it starts with its author's vote.
-- In: author, request, draft { title, link, link_identity, content, byline, age (seconds; for history) }.
-- Out: the article's id. Refuses: not_member, forbidden, board_finished, duplicate_link,
-- request_conflict. Changes: articles.
local articles = require('articles')
local board = require('board')
local call = require('call')
local changes = require('changes')
local clock = require('clock')
local keys = require('keys')
local rankings = require('rankings')
local requests = require('requests')

local function open_article_with(link_identity, settings)
  local id = link_identity and tonumber(redis.call('HGET', keys.links, link_identity))
  local posted_at = id and redis.call('ZSCORE', keys.voting, id)
  return posted_at and articles.is_public(id) and clock.seconds < rankings.closes_at(posted_at, settings) and id
end

local function publish(author, draft)
  local settings, role = board.settings(), board.role(author)
  local refused = board.refusal(role, settings.posting)
  if refused then
    return nil, refused
  end
  local earlier = open_article_with(draft.link_identity, settings)
  if earlier then
    return nil, 'duplicate_link', earlier
  end

  local id, posted_at = redis.call('HINCRBY', keys.root, 'articles', 1), clock.seconds - draft.age
  local key = keys.article(id)
  redis.call('HSET', key, 'title', draft.title, 'author', author, 'posted_at', posted_at)
  if draft.link then
    redis.call('HSET', key, 'link', draft.link, 'link_identity', draft.link_identity)
    redis.call('HSET', keys.links, draft.link_identity, id)
  end
  for _, field in ipairs({ 'content', 'byline' }) do
    if draft[field] then
      redis.call('HSET', key, field, draft[field])
    end
  end
  local votes = settings.closing == 'days' and redis.call('SADD', keys.voters(id), author) or 0
  redis.call('ZADD', keys.voting, posted_at, id)
  if settings.approval == 'required' and role ~= 'owner' then
    redis.call('HSET', key, 'status', 'pending', 'votes', votes)
    redis.call('ZADD', keys.withheld, 0, id)
  else
    rankings.add(id, posted_at, votes, settings)
  end
  changes.add('articles', { id })
  return id
end

return call.once(function(input)
  return requests.once(input.author, input.request, function()
    return publish(input.author, input.draft)
  end)
end)
