-- In: after (a cursor), count. Out: the next ids of Top, and the cursor of the last.
local call = require('call')
local ranking_pages = require('ranking_pages')

return call.plain(function(input)
  local ids, members, cursor_at = ranking_pages.read('top', input.after, input.count)
  return { ids = ids, last = members[1] and cursor_at(members[#members]) }
end)
