-- A judge's own scores.
-- In: person, step. Out: { round (once it has been reached), entries { article, tenths, is_own } }.
-- Refuses: forbidden.
local articles = require('articles')
local call = require('call')
local keys = require('keys')
local programme = require('programme')
local rounds = require('rounds')

return call.plain(function(input)
  programme.run_timers()
  local round = programme.round_meant(input.step)
  if not round or not round.id or redis.call('SISMEMBER', keys.judges(round.id), input.person) == 0 then
    return nil, 'forbidden'
  end
  local entries = {}
  for index, row in ipairs(articles.rows(rounds.ids(round, 'listed'))) do
    entries[index] = {
      article = row,
      tenths = tonumber(redis.call('HGET', keys.scores(row.id), input.person)),
      is_own = rounds.is_own(row.id, input.person),
    }
  end
  return { round = round.is_public and round or nil, entries = entries }
end)
