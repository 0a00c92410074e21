-- What differs between the readers of the same rows.
local bulk = require('bulk')
local keys = require('keys')

local MOST_NEW = 999

local readers = {}

-- The ids of an article's comments after `mark`. Many readers have the same mark.
local known = {}
local function comments_after(article, mark)
  local name = article .. ' ' .. mark
  known[name] = known[name]
    or redis.call('ZRANGE', keys.listed_comments(article), '(' .. mark, '+inf', 'BYSCORE', 'LIMIT', 0, MOST_NEW)
  return known[name]
end

-- What they wrote themselves is not new to them.
function readers.count_new(viewer, article, mark)
  local count = 0
  for _, is_own in ipairs(bulk.read('ZMSCORE', keys.commented(viewer), comments_after(article, mark))) do
    count = count + (is_own and 0 or 1)
  end
  return count
end

-- { voted: for each row, 1 or 0 for each viewer; new: for each viewer, pairs of an article that they have read and its
-- new comments }
function readers.of_rows(rows, viewers)
  local own = { voted = {}, new = {} }
  local discussed = {}
  for index, row in ipairs(rows) do
    own.voted[index] = bulk.read('SMISMEMBER', keys.voters(row.id), viewers)
    if row.comments > 0 then
      discussed[#discussed + 1] = row.id
    end
  end
  for index, viewer in ipairs(viewers) do
    own.new[index] = {}
    for place, mark in ipairs(bulk.read('HMGET', keys.read_marks(viewer), discussed)) do
      if mark then
        table.insert(own.new[index], { discussed[place], readers.count_new(viewer, discussed[place], mark) })
      end
    end
  end
  return own
end

return readers
