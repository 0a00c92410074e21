-- In: article, cursor (of a scan). Out: the next cursor, and some of its voters.
-- Refuses: ballots_are_secret, counts_hidden, voting_closed.
local board = require('board')
local call = require('call')
local clock = require('clock')
local keys = require('keys')
local rankings = require('rankings')

return call.plain(function(input)
  local posted_at, settings = redis.call('ZSCORE', keys.voting, input.article), board.settings()
  local refused = settings.closing == 'cue' and 'ballots_are_secret'
    or board.stage().hidden and 'counts_hidden'
    or not (posted_at and clock.seconds < rankings.closes_at(posted_at, settings)) and 'voting_closed'
  if refused then
    return nil, refused
  end
  return redis.call('SSCAN', keys.voters(input.article), input.cursor, 'COUNT', 200)
end)
