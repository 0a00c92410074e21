-- Out: { current, has_begun, steps: each with its `details` (JSON) and its number of `entries` }. Only hosts may see them all.
local board = require('board')
local call = require('call')
local keys = require('keys')
local programme = require('programme')
local rankings = require('rankings')

return call.plain(function()
  programme.run_timers()
  local steps = {}
  for place, step in ipairs(programme.steps()) do
    steps[place] = {
      step = step,
      edited = step.edited,
      starts_hidden = step.starts_hidden or false,
      details = redis.call('HGET', keys.details, step.id) or nil,
      entries = redis.call('ZCARD', rankings.key('new', rankings.scope_of(step.id))),
    }
  end
  return { current = board.stage().step, has_begun = board.stage().has_begun or false, steps = steps }
end)
