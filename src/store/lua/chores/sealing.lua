-- One step of sealing the articles whose voting has closed. Out: whether more is due.
local board = require('board')
local bulk = require('bulk')
local call = require('call')
local keys = require('keys')
local rankings = require('rankings')

local STEP = 200

return call.plain(function()
  local settings = board.settings()
  local ids = rankings.closed(settings, STEP)
  rankings.catch_up()
  for _, id in ipairs(ids) do
    local posted_at, identity = unpack(redis.call('HMGET', keys.article(id), 'posted_at', 'link_identity'))
    redis.call('HSET', keys.article(id), 'closed_at', rankings.closes_at(posted_at, settings))
    redis.call('UNLINK', keys.voters(id))
    if identity and redis.call('HGET', keys.links, identity) == id then
      redis.call('HDEL', keys.links, identity)
    end
  end
  bulk.write('ZREM', keys.voting, ids)
  return #ids == STEP
end)
