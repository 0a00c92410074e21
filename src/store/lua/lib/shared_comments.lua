-- Reads comments once for many readers.
local articles = require('articles')
local board = require('board')
local bulk = require('bulk')
local comments = require('comments')
local keys = require('keys')

local shared_comments = {}

-- Asks about whichever are fewer: the comment's voters, or the viewers.
local function add_votes(comment, viewers, own)
  local key = keys.comment_voters(comment.id)
  if comment.votes < #viewers then
    for _, voter in ipairs(redis.call('SMEMBERS', key)) do
      if own[voter] then
        table.insert(own[voter].voted, comment.id)
      end
    end
    return
  end
  for index, has_voted in ipairs(bulk.read('SMISMEMBER', key, viewers)) do
    if has_voted == 1 then
      table.insert(own[viewers[index]].voted, comment.id)
    end
  end
end

local function add_hidden(comment, viewers, roles, own)
  for index, viewer in ipairs(viewers) do
    if viewer == comment.author or board.moderates(roles[index]) then
      table.insert(own[viewer].hidden, comments.present({ comments.load(comment.id) }, viewer)[1])
    end
  end
end

-- `loaded` are comments on `article`. Gives { readership (see articles.lua), comments (as anybody sees them),
-- own }. For each of `viewers`, `own` has the ids that they have `voted` for, and the `hidden` ones that they may read.
function shared_comments.present(article, loaded, viewers)
  local roles = bulk.read('HMGET', keys.roles, viewers)
  local own = {}
  local in_order = {}
  for index, viewer in ipairs(viewers) do
    own[viewer] = own[viewer] or { voted = {}, hidden = {} }
    in_order[index] = own[viewer]
  end
  for _, comment in ipairs(loaded) do
    add_votes(comment, viewers, own)
    if comment.status == 'hidden' then
      add_hidden(comment, viewers, roles, own)
    end
  end
  return { readership = articles.readership(article, viewers), comments = comments.present(loaded), own = in_order }
end

return shared_comments
