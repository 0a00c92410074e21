-- Out: see StoredProgramme in events/programme.rs. Only hosts may see it all.
local board = require('board')
local call = require('call')
local keys = require('keys')
local programme = require('programme')
local rankings = require('rankings')
local rounds = require('rounds')

-- More entries than these are a gallery, and do not come on stage one by one.
local MOST_ACTS = 40

-- The acts before and after the one that was last on stage.
local function acts_of(contest)
  local ids = rounds.ids(contest, 'listed', MOST_ACTS + 1)
  local place = rounds.place_among(ids, contest.presented)
  -- If that one has been taken out, the next has moved up into its place.
  local gap = contest.presented_place or 1
  local function act(id)
    return #ids <= MOST_ACTS and id and { id = id, title = redis.call('HGET', keys.article(id), 'title') } or nil
  end
  return act(ids[(place or gap) - 1]), act(ids[place and place + 1 or gap])
end

return call.plain(function()
  programme.run_timers()
  local stage = board.stage()
  local found = { current = stage.step, has_begun = stage.has_begun or false, scene = stage.scene, steps = {} }
  found.rolling = stage.scene == 'prize' and stage.rolling or nil
  for place, step in ipairs(programme.steps()) do
    found.steps[place] = {
      step = step,
      edited = step.edited,
      starts_hidden = step.starts_hidden or false,
      details = redis.call('HGET', keys.details, step.id) or nil,
      entries = redis.call('ZCARD', rankings.key('new', rankings.scope_of(step.id))),
      judges = redis.call('SCARD', keys.judges(step.id)),
    }
    if step.id == stage.step and step.kind == 'contest' then
      found.previous_act, found.next_act = acts_of(step)
    end
  end
  return found
end)
