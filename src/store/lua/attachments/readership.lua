-- Who may see a picture: anybody while a public text shows it, and otherwise its uploader and the moderators.
-- In: id, viewers. Out: see articles.readership. Refuses: not_found.
local articles = require('articles')
local attachments = require('attachments')
local board = require('board')
local call = require('call')
local keys = require('keys')

local TEXTS_LOOKED_AT = 50

local function is_public(text)
  local kind, id = string.match(text, '(%S+) (%d+)')
  if kind == 'comment' then
    local article, status = unpack(redis.call('HMGET', keys.comment(id), 'article', 'status'))
    return status == 'listed' and articles.is_readable(article)
  end
  return kind == 'article' and articles.is_public(id)
end

return call.plain(function(input)
  local picture = attachments.load(input.id)
  if not picture then
    return nil, 'not_found'
  end
  for _, text in ipairs(redis.call('SRANDMEMBER', keys.attachment_uses(input.id), TEXTS_LOOKED_AT)) do
    if is_public(text) then
      return { privy = {} }
    end
  end
  local readership = { refusal = 'not_found', privy = {} }
  for _, viewer in ipairs(input.viewers) do
    if viewer == picture.by or board.moderates(board.role(viewer)) then
      table.insert(readership.privy, viewer)
    end
  end
  return readership
end)
