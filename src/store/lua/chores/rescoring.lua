-- One step of scoring the unsealed articles again, after a change to the worth of a vote.
-- Out: whether more is due. Changes: votes.
local board = require('board')
local call = require('call')
local changes = require('changes')
local keys = require('keys')
local rankings = require('rankings')
local tallies = require('tallies')

local STEP = 200

return call.plain(function()
  local settings = board.settings()
  local cursor = redis.call('HGET', keys.root, 'rescore_cursor')
  -- Sealing comes first, so that an article which has closed keeps its score.
  if not cursor or #rankings.closed(settings, 1) > 0 then
    return false
  end
  local next_cursor, found = unpack(redis.call('ZSCAN', keys.voting, cursor, 'COUNT', STEP))
  local ids = {}
  for place = 1, #found / 2 do
    ids[place] = found[2 * place - 1]
  end
  rankings.write(tallies.read(ids))
  changes.add('votes', ids)
  if next_cursor == '0' then
    redis.call('HDEL', keys.root, 'rescore_cursor')
    return false
  end
  redis.call('HSET', keys.root, 'rescore_cursor', next_cursor)
  return true
end)
