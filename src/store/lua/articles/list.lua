-- One page of a ranking, read once for many readers.
-- In: ranking, after (a cursor), count, viewers (those readers who are signed in).
-- Out: the ranking used; the rows; whether more follow; and for each row, 1 or 0 for whether each
-- viewer has voted.
local articles = require('articles')
local bulk = require('bulk')
local call = require('call')
local keys = require('keys')
local rankings = require('rankings')

return call.plain(function(input)
  local ranking = articles.order(input.ranking)
  local ids = rankings.page(ranking, input.after, input.count + 1)
  local has_more = #ids > input.count
  ids[input.count + 1] = nil
  local rows, voted = articles.rows(ids), {}
  for index, row in ipairs(rows) do
    voted[index] = bulk.read('SMISMEMBER', keys.voters(row.id), input.viewers)
  end
  return { ranking, rows, has_more, voted }
end)
