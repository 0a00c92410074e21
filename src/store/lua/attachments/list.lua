-- In: person, skipped, count. Out: { used_bytes (the board's), pictures (theirs, newest first) }.
local attachments = require('attachments')
local call = require('call')
local keys = require('keys')

return call.plain(function(input)
  local last = input.skipped + input.count - 1
  local own = redis.call('ZRANGE', keys.own_attachments(input.person), input.skipped, last, 'REV', 'WITHSCORES')
  local pictures = {}
  for index = 1, #own, 2 do
    table.insert(pictures, {
      id = own[index],
      uploaded_at = tonumber(own[index + 1]),
      bytes = attachments.load(own[index]).bytes,
      is_used = redis.call('EXISTS', keys.attachment_uses(own[index])) == 1,
    })
  end
  return { used_bytes = tonumber(redis.call('HGET', keys.root, 'attachment_bytes')) or 0, pictures = pictures }
end)
