-- A page of one person's comments, newest first, read once for many readers. Only they see those that are not in public.
-- In: person, is_own (all of the viewers are that person), viewers, after (an id), count.
-- Out: { comments (each with its article's `title`), next, voted (for each comment, 1 or 0 for each viewer) }.
local articles = require('articles')
local bulk = require('bulk')
local call = require('call')
local comments = require('comments')
local keys = require('keys')

return call.plain(function(input)
  local newest = input.after and input.after - 1 or '+inf'
  local ids =
    redis.call('ZRANGE', keys.commented(input.person), newest, 0, 'BYSCORE', 'REV', 'LIMIT', 0, input.count + 1)
  local author = input.is_own and input.person or nil
  local found = {}
  local voted = {}
  for index = 1, math.min(#ids, input.count) do
    local comment = comments.load(tonumber(ids[index]))
    local is_readable = articles.is_readable(comment.article, author)
    if author or (comment.status == 'listed' and is_readable) then
      comment.title = is_readable and redis.call('HGET', keys.article(comment.article), 'title') or ''
      found[#found + 1] = comment
      voted[#found] = bulk.read('SMISMEMBER', keys.comment_voters(comment.id), input.viewers)
    end
  end
  local last = ids[input.count + 1] and ids[input.count]
  return { comments = comments.present(found, author), next = last, voted = voted }
end)
