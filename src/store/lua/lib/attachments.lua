-- Pictures in posts and comments. A text that shows one is "article ID", "edit ID", "comment ID" or "report …".
local clock = require('clock')
local keys = require('keys')

-- Long enough to finish a post, or to undo an edit.
local UNUSED_SECONDS = 86400

local attachments = {}

local function shown_in(content)
  return string.gmatch(content or '', '&attachment=(%x+%-%d+x%d+)')
end

function attachments.load(id)
  local stored = redis.call('HGET', keys.attachments, id)
  return stored and cmsgpack.unpack(stored) or nil
end

function attachments.note_if_unused(id)
  if redis.call('EXISTS', keys.attachment_uses(id)) == 0 then
    redis.call('ZADD', keys.unused_attachments, clock.seconds + UNUSED_SECONDS, id)
  end
end

function attachments.use(text, content)
  for id in shown_in(content) do
    if attachments.load(id) then
      redis.call('SADD', keys.attachment_uses(id), text)
      redis.call('ZREM', keys.unused_attachments, id)
    end
  end
end

function attachments.release(text, content)
  for id in shown_in(content) do
    if redis.call('SREM', keys.attachment_uses(id), text) == 1 then
      attachments.note_if_unused(id)
    end
  end
end

function attachments.remove(id)
  local picture = attachments.load(id)
  redis.call('HINCRBY', keys.root, 'attachment_bytes', 0 - picture.bytes)
  redis.call('HDEL', keys.attachments, id)
  redis.call('ZREM', keys.attachment_times, id)
  redis.call('ZREM', keys.own_attachments(picture.by), id)
  redis.call('ZREM', keys.unused_attachments, id)
  redis.call('UNLINK', keys.attachment(id), keys.attachment_uses(id))
end

function attachments.expired(count)
  return redis.call('ZRANGE', keys.unused_attachments, '-inf', clock.seconds, 'BYSCORE', 'LIMIT', 0, count)
end

return attachments
