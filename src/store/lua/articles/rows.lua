-- Some articles' rows, read once for many readers.
-- In: ids, viewers. Out: those that anybody may see, in that order; and what differs for the viewers: see readers.lua.
local articles = require('articles')
local call = require('call')
local readers = require('readers')

return call.plain(function(input)
  local rows = articles.rows(input.ids)
  return { rows, readers.of_rows(rows, input.viewers) }
end)
