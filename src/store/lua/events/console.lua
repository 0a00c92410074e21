-- What the host's console shows.
-- In: count. Out: { joined, voted, articles }: those that wait for approval, the best of the listed
-- ones, and those that are hidden.
local articles = require('articles')
local board = require('board')
local call = require('call')
local keys = require('keys')
local ranking_pages = require('ranking_pages')

return call.plain(function(count)
  local ids = {}
  for _, part in ipairs({
    redis.call('ZRANGE', keys.withheld, 0, 0, 'BYSCORE', 'LIMIT', 0, count),
    (ranking_pages.read(articles.order(), nil, count)),
    redis.call('ZRANGE', keys.withheld, 1, 1, 'BYSCORE', 'LIMIT', 0, count),
  }) do
    for _, id in ipairs(part) do
      ids[#ids + 1] = tonumber(id)
    end
  end
  return {
    joined = math.max(board.headcount() - 1, 0),
    voted = redis.call('HLEN', keys.spent),
    articles = articles.with_waiting_content(articles.rows(ids, true)),
  }
end)
