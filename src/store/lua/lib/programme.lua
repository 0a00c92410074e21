-- An event's steps, which are stored in order as one JSON array in its root. See Step in domain/boards/steps.rs.
-- The stage names the current one. A community has none, and counts as one round that has no id.
local board = require('board')
local changes = require('changes')
local clock = require('clock')
local keys = require('keys')

local PHASES = { 'open', 'paused', 'closed' }
local IS_ROUND = { contest = true, poll = true, questions = true }
-- Each setting that a round has for itself, and its name there.
local OWN_SETTINGS = {
  posting = 'posting',
  approval = 'approval',
  voting = 'voters',
  ranking = 'ranking',
  votes_per_person = 'votes_per_person',
}

local programme = {}
local steps = nil
local is_changed = {}

function programme.steps()
  steps = steps or cjson.decode(redis.call('HGET', keys.root, 'programme') or '[]')
  return steps
end

-- With its place.
function programme.step(id)
  for place, step in ipairs(programme.steps()) do
    if step.id == tonumber(id) then
      return step, place
    end
  end
end

function programme.is_round(step)
  return IS_ROUND[step.kind]
end

-- The current round, or else the latest before the current step, or else the first.
function programme.default_round()
  local _, current = programme.step(board.stage().step)
  local found = nil
  for place, step in ipairs(programme.steps()) do
    if IS_ROUND[step.kind] and (not found or place <= current) then
      found = step
    end
  end
  return found
end

function programme.copy_settings(settings, round)
  for setting, own in pairs(OWN_SETTINGS) do
    round[own] = settings[setting]
  end
  return round
end

-- The board as a whole. It hides its counts if any of its rounds does.
local function whole()
  local round = { is_public = true, hidden = board.stage().hidden, voting = board.stage().voting }
  for _, step in ipairs(programme.steps()) do
    round.hidden = round.hidden or (step.is_public and step.hidden) or false
  end
  return programme.copy_settings(board.settings(), round)
end

-- The round with this id, or without one the whole board. A removed round is closed, and out of sight.
function programme.round(id)
  if not id then
    return whole()
  end
  return programme.step(id) or { id = tonumber(id), voting = 'closed', votes_per_person = 0, ranking = 'listed' }
end

-- The round that a call means by `id`, which it may have left out. Nil if there is none.
function programme.round_meant(id)
  if not board.is_event() then
    return not id and whole() or nil
  elseif not id then
    return programme.default_round()
  end
  local step = programme.step(id)
  return step and IS_ROUND[step.kind] and step or nil
end

-- Whether only hosts may see the step with this id, which may be missing.
function programme.is_backstage(id)
  return id and not programme.round(id).is_public
end

function programme.mark_changed(step)
  is_changed[step] = true
end

-- Stores the stage and the steps, and puts them into the next frame.
function programme.save()
  local number = board.revise()
  for step in pairs(is_changed) do
    step.revised = number
  end
  is_changed = {}
  redis.call('HSET', keys.root, 'stage', cjson.encode(board.stage()), 'stage_revised', number)
  if #programme.steps() > 0 then
    redis.call('HSET', keys.root, 'programme', cjson.encode(steps))
  else
    redis.call('HDEL', keys.root, 'programme')
  end
  return number
end

local function run_timers_of(round)
  local latest = nil
  for _, phase in ipairs(PHASES) do
    local at = round[phase .. '_at']
    if at and at <= clock.seconds then
      round[phase .. '_at'] = nil
      if at >= (latest or 0) then
        round.voting = phase
        latest = at
      end
    end
  end
  return latest ~= nil
end

-- Lets the timers that are due take effect in memory. Returns whether there were any.
function programme.run_timers()
  local stage = board.stage()
  local any = run_timers_of(stage)
  for _, step in ipairs(programme.steps()) do
    if run_timers_of(step) then
      any = true
      is_changed[step] = true
      step.spotlight = step.kind ~= 'contest' and step.spotlight or nil
      stage.scene = step.id == stage.step and 'race' or stage.scene
    end
  end
  return any
end

-- The time of the earliest timer.
function programme.next_timer()
  local earliest = math.huge
  for _, round in ipairs({ board.stage(), unpack(programme.steps()) }) do
    for _, phase in ipairs(PHASES) do
      earliest = math.min(earliest, round[phase .. '_at'] or earliest)
    end
  end
  return earliest
end

-- Lets due timers take effect, and says whether `step`, or without one the stage, is other than a command's
-- sender had `seen`.
function programme.has_changed(seen, step)
  local any = programme.run_timers()
  if step then
    return (seen ~= nil and is_changed[step]) or changes.is_unseen(step.revised, seen)
  end
  return (seen ~= nil and any) or changes.is_unseen(redis.call('HGET', keys.root, 'stage_revised'), seen)
end

-- What anybody may know: { settings, stage, steps }. On an event, the first two show the default round. It
-- changes them in memory, so it is only for scripts that read.
function programme.outline()
  programme.run_timers()
  local outline = { settings = board.settings(), stage = board.stage(), steps = {} }
  local round = programme.default_round()
  outline.stage.round = round and round.id
  if round and round.is_public then
    for _, field in ipairs({ 'voting', 'open_at', 'paused_at', 'closed_at', 'hidden' }) do
      outline.stage[field] = round[field]
    end
    for setting, own in pairs(OWN_SETTINGS) do
      outline.settings[setting] = round[own]
    end
  end
  for _, step in ipairs(programme.steps()) do
    if step.is_public then
      table.insert(outline.steps, step)
    end
  end
  return outline
end

return programme
