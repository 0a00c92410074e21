-- A judge scores an entry, or changes their score, at any time from when its round is reached until it closes.
-- In: person, article, tenths. Refuses: not_member, banned, not_found, forbidden, own_entry, voting_closed.
-- Changes: scores.
local articles = require('articles')
local board = require('board')
local call = require('call')
local changes = require('changes')
local clock = require('clock')
local keys = require('keys')
local programme = require('programme')
local rounds = require('rounds')
local streams = require('streams')

return call.once(function(input)
  programme.run_timers()
  local id = input.article
  local round = articles.round_of(id)
  local refused = board.refusal(board.role(input.person), 'members')
  if refused and refused ~= 'board_finished' then
    return nil, refused
  elseif not articles.is_public(id) then
    return nil, articles.absence(id)
  elseif not round.id or redis.call('SISMEMBER', keys.judges(round.id), input.person) == 0 then
    return nil, 'forbidden'
  elseif rounds.is_own(id, input.person) then
    return nil, 'own_entry'
  elseif tonumber(redis.call('HGET', keys.scores(id), input.person)) == input.tenths then
    -- Someone who lost the reply to a score that counted must not hear "closed".
    return true
  elseif round.voting == 'closed' then
    return nil, 'voting_closed'
  end
  redis.call('HSET', keys.scores(id), input.person, input.tenths)
  redis.call('XADD', keys.scorings, streams.NEXT, clock.text, cmsgpack.pack({ input.person, id, input.tenths }))
  changes.add('scores', {})
  return true
end)
