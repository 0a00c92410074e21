-- In: ranking, after (a cursor), count, viewer. Out: the rows, and whether more follow.
local articles = require('articles')
local call = require('call')
local rankings = require('rankings')

return call.plain(function(input)
  local ids = rankings.page(input.ranking, input.after, input.count + 1)
  local has_more = #ids > input.count
  ids[input.count + 1] = nil
  return { articles.rows(ids, input.viewer), has_more }
end)
