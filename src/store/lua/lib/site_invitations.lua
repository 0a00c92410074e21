-- Links that let people sign up and join a board. One is { by, board (its slug), board_id, uses, ends_at, note }.
local clock = require('clock')
local keys = require('keys')

local site_invitations = {}

-- Nil once it has ended or been withdrawn.
function site_invitations.load(hash)
  local key = keys.invitation(hash)
  local stored = redis.call('GET', key)
  if not stored then
    return nil
  end
  -- Format 1 stored only who had made it.
  local invitation = tonumber(stored) and { by = stored, board = 'main', uses = 1 } or cjson.decode(stored)
  invitation.ends_at = invitation.ends_at or clock.seconds + redis.call('TTL', key)
  invitation.used = redis.call('SCARD', keys.invitation_users(hash))
  return clock.seconds < invitation.ends_at and invitation or nil
end

-- The same, unless it has no use left for `person`. Whoever has used it may again, in case they got no further.
function site_invitations.usable(hash, person)
  local invitation = site_invitations.load(hash)
  local has_used_it = person and redis.call('SISMEMBER', keys.invitation_users(hash), person) == 1
  return invitation and (invitation.used < invitation.uses or has_used_it) and invitation or nil
end

function site_invitations.spend(hash, person)
  redis.call('SADD', keys.invitation_users(hash), person)
  redis.call('PEXPIREAT', keys.invitation_users(hash), redis.call('PEXPIRETIME', keys.invitation(hash)))
end

-- When a board is cleared, another takes its place.
function site_invitations.follow(old_board, new_board)
  for _, hash in ipairs(redis.call('ZRANGE', keys.open_invitations, 0, -1)) do
    local invitation = cjson.decode(redis.call('GET', keys.invitation(hash)) or '{}')
    if invitation.board_id == old_board then
      invitation.board_id = new_board
      redis.call('SET', keys.invitation(hash), cjson.encode(invitation), 'KEEPTTL')
    end
  end
end

return site_invitations
