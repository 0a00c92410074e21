-- Adds comments from elsewhere to an article, with their own times and votes. Nobody is told of them.
-- In: article, rows { source_id, source_parent, parent (its id here, if an earlier call has given it), author
-- { id, name }, content (none if it was removed), posted_at, votes }.
-- Out: the id of each here, and how many are new and not removed. Changes: comments, articles.
local call = require('call')
local comments = require('comments')
local keys = require('keys')

-- It has been imported before or is from the board's own export, however it has been edited or removed since.
local function known_as(row, article, fingerprint)
  local imported = tonumber(redis.call('HGET', keys.imported_comments, fingerprint))
  if imported then
    return imported
  end
  local own = comments.load(row.source_id)
  return own and own.article == article and own.posted_at == row.posted_at and own.id
end

local function add(row, article, parent)
  redis.call('HSETNX', keys.names, row.author.id, row.author.name)
  return comments.insert({
    article = article,
    parent = parent,
    author = row.author.id,
    content = row.content or '',
    posted_at = row.posted_at,
    votes = row.votes,
    status = row.content and 'listed' or 'deleted',
  })
end

return call.once(function(input)
  local ids = {}
  local here = {}
  local added = 0
  for index, row in ipairs(input.rows) do
    local fingerprint = string.format('%d %d %d', input.article, row.source_id, row.posted_at)
    local id = known_as(row, input.article, fingerprint)
    if not id then
      id = add(row, input.article, row.parent or here[row.source_parent])
      redis.call('HSET', keys.imported_comments, fingerprint, id)
      added = added + (row.content and 1 or 0)
    end
    here[row.source_id] = id
    ids[index] = id
  end
  return { ids, added }
end)
