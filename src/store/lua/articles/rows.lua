-- Some articles' rows, read once for many readers.
-- In: ids, viewers. Out: those that anybody may see, in that order; and for each, 1 or 0 for whether each viewer
-- has voted.
local articles = require('articles')
local bulk = require('bulk')
local call = require('call')
local keys = require('keys')

return call.plain(function(input)
  local rows = articles.rows(input.ids)
  local voted = {}
  for index, row in ipairs(rows) do
    voted[index] = bulk.read('SMISMEMBER', keys.voters(row.id), input.viewers)
  end
  return { rows, voted }
end)
