-- A moderator closes the reports of something, and leaves it as it is.
-- In: article, comment.
local call = require('call')
local oversight = require('oversight')

return call.once(function(input)
  oversight.close_reports(input.article, input.comment)
  return true
end)
