-- A round's listed entries with their votes and scores, and how many batches of ballots and scores those include.
-- In: step, with_backstage. Out: see Count in domain/events/results.rs. Refuses: no_round, counts_hidden.
local call = require('call')
local keys = require('keys')
local programme = require('programme')
local rounds = require('rounds')
local streams = require('streams')

return call.plain(function(input)
  programme.run_timers()
  local round = programme.round_meant(input.step)
  if not round or not (round.is_public or input.with_backstage) then
    return nil, 'no_round'
  elseif round.hidden then
    return nil, 'counts_hidden'
  end
  return {
    round = round,
    revised = round.revised,
    entries = rounds.tallies(round, rounds.ids(round, 'top')),
    judges = rounds.judges(round),
    ballots = streams.latest(keys.ballots),
    scorings = streams.latest(keys.scorings),
  }
end)
