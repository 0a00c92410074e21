-- In: person (without one, everybody's), skipped, count. Out: { used_bytes (the board's), pictures (newest first) }.
local attachments = require('attachments')
local call = require('call')
local keys = require('keys')

return call.plain(function(input)
  local last = input.skipped + input.count - 1
  local key = input.person and keys.own_attachments(input.person) or keys.attachment_times
  local listed = redis.call('ZRANGE', key, input.skipped, last, 'REV', 'WITHSCORES')
  local pictures = {}
  for index = 1, #listed, 2 do
    table.insert(pictures, {
      id = listed[index],
      uploaded_at = tonumber(listed[index + 1]),
      bytes = attachments.load(listed[index]).bytes,
      is_used = redis.call('EXISTS', keys.attachment_uses(listed[index])) == 1,
    })
  end
  return { used_bytes = tonumber(redis.call('HGET', keys.root, 'attachment_bytes')) or 0, pictures = pictures }
end)
