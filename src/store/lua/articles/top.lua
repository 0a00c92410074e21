-- In: after (a cursor), count. Out: the next members of Top, with spaces between them, and the cursor of the last.
local call = require('call')
local ranking_pages = require('ranking_pages')

return call.plain(function(input)
  local members, cursor_at = ranking_pages.members('top', input.after, input.count)
  return { members = table.concat(members, ' '), last = members[1] and cursor_at(members[#members]) }
end)
