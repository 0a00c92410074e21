-- A page of a thread, in reading order. Only what is shown is read, however large or deep the rest is.
-- In: article, parent (whose replies to start from, if any), after (a cursor), viewers, count, depth.
-- Out: see shared_comments.lua, with `next`.
local call = require('call')
local comments = require('comments')
local ranking_pages = require('ranking_pages')
local shared_comments = require('shared_comments')

local found = {}

-- Returns the last of these replies that there was room for, if there was not room for all.
local function descend(input, parent, after, depth)
  local last
  for _, id in ipairs(ranking_pages.replies(after, input.count - #found + 1, comments.scope(input.article, parent))) do
    if #found == input.count then
      return last
    end
    last = comments.load(id)
    found[#found + 1] = last
    if last.replies > 0 and depth < input.depth then
      descend(input, id, nil, depth + 1)
    end
  end
end

return call.plain(function(input)
  local last = descend(input, input.parent or 0, input.after, 1)
  local page = shared_comments.present(input.article, found, input.viewers)
  page.next = last and string.format('%d-%d-%d', last.votes, last.posted_at, last.id)
  return page
end)
