-- Adds steps to the programme, and moves through it. The caller saves the programme.
local article_writes = require('article_writes')
local board = require('board')
local changes = require('changes')
local keys = require('keys')
local programme = require('programme')

local SCENE = { prize = 'prize', rain = 'rain', slide = 'slide' }
local MOST_STEPS = 100

local steps = {}

function steps.refusal_to_add()
  if not board.is_event() then
    return 'not_an_event'
  elseif #programme.steps() >= MOST_STEPS then
    return 'too_many_steps'
  end
end

-- Gives `step` its id, and puts it at `place`, or last.
function steps.add(step, place)
  step.id = redis.call('HINCRBY', keys.root, 'steps', 1)
  step.is_public = false
  step.voting = 'waiting'
  step.hidden = step.starts_hidden or false
  table.insert(programme.steps(), place or #programme.steps() + 1, step)
  programme.mark_changed(step)
  return step
end

-- Whether guests see it, and its articles.
function steps.set_public(step, is_public)
  if step.is_public ~= is_public then
    step.is_public = is_public
    programme.mark_changed(step)
    -- Its judges learn that they have something to score.
    changes.add('people', redis.call('SMEMBERS', keys.judges(step.id)))
    for _, id in ipairs(redis.call('ZRANGE', keys.step_articles(step.id), 0, -1)) do
      article_writes.refile(tonumber(id))
      changes.tell_search(id)
    end
  end
end

-- Until the host has begun the programme, it stands at its first step, whichever that is.
function steps.rewind()
  local stage = board.stage()
  if not stage.has_begun then
    stage.step = programme.steps()[1].id
    for place, step in ipairs(programme.steps()) do
      steps.set_public(step, place == 1 or step.voting ~= 'waiting')
    end
    local first = programme.steps()[1]
    stage.scene = first.voting == 'open' and 'race' or 'join'
  end
end

-- Guests who post start at once. Those who judge entries wait for the show.
function steps.open_at_the_start(step)
  if programme.is_round(step) and step.posting ~= 'host' then
    step.voting = 'open'
  end
end

-- Gives a new event its one step.
function steps.start_programme(is_qa)
  local settings = board.settings()
  local first = { kind = is_qa and 'questions' or 'contest', title = settings.name }
  steps.open_at_the_start(steps.add(programme.copy_settings(settings, first)))
  board.stage().voting = 'waiting'
  board.stage().hidden = false
  steps.rewind()
end

-- A step that is called what its event was, as the first is at the start, takes the event's new name.
function steps.follow_the_name(old)
  local name = board.settings().name
  for _, step in ipairs(programme.steps()) do
    if step.title == old and name ~= old then
      step.title = name
      programme.mark_changed(step)
    end
  end
end

function steps.scene_of(step)
  return SCENE[step.kind] or 'race'
end

-- Makes `step` current. A poll or a Q&A opens at once; a contest has its acts first.
function steps.go(step)
  local stage = board.stage()
  stage.has_begun = true
  stage.step = step.id
  stage.scene = steps.scene_of(step)
  stage.prize = step.kind == 'prize' and step.id or nil
  stage.rolling = nil
  stage.shown = nil
  stage.rain = step.packet or stage.rain
  steps.set_public(step, true)
  if (step.kind == 'poll' or step.kind == 'questions') and step.voting == 'waiting' and not step.open_at then
    step.voting = 'open'
    programme.mark_changed(step)
  end
end

return steps
