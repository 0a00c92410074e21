-- One press on the host's console.
-- In: person, request, seen, cue (see Cue in domain/events/mod.rs), step, after (seconds, for a timer), article (for
-- the spotlight), places (how many presses a reveal takes), and to start a rain { step, edited, packet }.
-- Refuses: forbidden, no_round, changed_meanwhile, board_finished, not_found, voting_still_open,
-- insufficient_points, request_conflict. Changes: board, packets.
local article_writes = require('article_writes')
local articles = require('articles')
local board = require('board')
local call = require('call')
local clock = require('clock')
local packet_writes = require('packet_writes')
local programme = require('programme')
local requests = require('requests')
local rounds = require('rounds')
local steps = require('steps')

local PHASE = { open = 'open', pause = 'paused', close = 'closed' }
local SCENE = { show_join = 'join', show_race = 'race', show_prize = 'prize', show_rain = 'rain', show_end = 'end' }
local STATUS = { settle = 'settled', archive = 'archived', resume = 'active' }

local function clear_timers(round)
  round.open_at = nil
  round.paused_at = nil
  round.closed_at = nil
end

local function show(round)
  local stage = board.stage()
  stage.scene = 'race'
  stage.shown = round.is_public and round ~= programme.default_round() and round.id or nil
end

-- What happens in another room does not take the projector from this one.
local function show_if_here(round)
  if not round.id or round == programme.default_round() or round.id == board.stage().shown then
    show(round)
  end
end

-- The act leaves the projector to the race.
local function clear_the_stage(round)
  if round.kind == 'contest' and round.spotlight then
    round.spotlight = nil
    programme.mark_changed(round)
  end
end

-- To tidy up a round that the programme has left interrupts nothing, and nothing interrupts rolling names.
local function is_an_aside(round, phase)
  local stage = board.stage()
  return round.id ~= stage.step and stage.scene ~= 'race' and (phase ~= 'open' or stage.rolling)
end

local function set_phase(round, phase, after)
  round[phase .. '_at'] = after and clock.seconds + after
  if phase == 'open' then
    article_writes.return_hidden_votes(round)
    -- Places that have been revealed would follow the count, and so give it away.
    round.reveals = nil
  end
  if phase == 'open' and round.id then
    board.stage().has_begun = true
    steps.set_public(round, true)
  end
  if not after then
    round.voting = phase
    clear_the_stage(round)
    if not is_an_aside(round, phase) then
      show_if_here(round)
    end
    if phase == 'closed' then
      clear_timers(round)
    end
  end
end

-- Hiding the counts before the close is part of the preparation, which a clear puts back.
local function set_hidden(round, is_hidden)
  round.hidden = is_hidden
  round.reveals = nil
  if round.voting == 'waiting' or (is_hidden and round.voting ~= 'closed') then
    round.starts_hidden = is_hidden
  end
end

-- Entries that tie come out together, and the last press shows everything.
local function reveal_next(round, places)
  round.reveals = (round.reveals or 0) + 1
  if round.reveals >= places then
    set_hidden(round, false)
  end
  show(round)
  clear_timers(round)
end

local function cue_round(round, input)
  local cue = input.cue
  if PHASE[cue] and board.stage().status ~= 'active' then
    return 'board_finished'
  elseif cue == 'reveal_next' and round.voting ~= 'closed' then
    return 'voting_still_open'
  elseif input.article and not (articles.is_public(input.article) and articles.round_of(input.article) == round) then
    return 'not_found'
  end

  if PHASE[cue] then
    set_phase(round, PHASE[cue], input.after)
  elseif cue == 'cancel_timers' then
    clear_timers(round)
  elseif cue == 'hide' then
    set_hidden(round, true)
  elseif cue == 'reveal' then
    set_hidden(round, false)
    show_if_here(round)
  elseif cue == 'reveal_next' and round.hidden then
    reveal_next(round, input.places)
  elseif cue == 'spotlight' then
    round.spotlight = input.article
    if input.article and round.kind == 'contest' then
      round.presented = input.article
      round.presented_place = rounds.place_among(rounds.ids(round, 'listed'), input.article)
    end
    board.stage().has_begun = true
    show_if_here(round)
  end
  programme.mark_changed(round)
end

local function go(input)
  local _, current = programme.step(board.stage().step)
  local step = input.step and programme.step(input.step) or (not input.step and programme.steps()[(current or 0) + 1])
  if not step then
    return 'not_found'
  elseif board.stage().status ~= 'active' then
    return 'board_finished'
  elseif step.kind == 'rain' and not step.packet then
    local rain = input.rain
    if not rain or rain.step ~= step.id or rain.edited ~= step.edited then
      return 'changed_meanwhile'
    end
    local id, refused = packet_writes.start_rain(rain.packet)
    if refused then
      return refused
    end
    step.packet = id
  end
  steps.go(step)
end

local function finish(status)
  local stage = board.stage()
  stage.status = status
  for _, round in ipairs(board.is_event() and programme.steps() or { stage }) do
    if status ~= 'active' and (round == stage or (programme.is_round(round) and round.is_public)) then
      set_phase(round, 'closed')
      set_hidden(round, false)
      programme.mark_changed(round)
    end
  end
  if status ~= 'active' and board.is_event() then
    stage.scene = 'end'
  elseif stage.scene == 'end' and board.is_event() then
    stage.scene = stage.has_begun and steps.scene_of(programme.step(stage.step)) or 'join'
  end
end

-- Returns the word that it refuses with, if it does.
local function give(input)
  local cue = input.cue
  local stage = board.stage()
  local role = board.role(input.person)
  local is_for_a_round = not (SCENE[cue] or STATUS[cue] or cue == 'go')
  local round = board.is_event() and programme.round_meant(input.step) or (not board.is_event() and stage)
  if not board.hosts(role) or (role ~= 'owner' and (cue == 'archive' or stage.status == 'archived')) then
    return 'forbidden'
  elseif is_for_a_round and not round then
    return 'no_round'
  elseif programme.has_changed(input.seen, is_for_a_round and input.step and round.id and round) then
    return 'changed_meanwhile'
  elseif is_for_a_round then
    return cue_round(round, input)
  elseif cue == 'go' then
    return go(input)
  elseif STATUS[cue] then
    finish(STATUS[cue])
  else
    stage.scene = SCENE[cue]
    stage.prize = nil
    stage.rolling = nil
    if cue == 'show_race' and round then
      clear_the_stage(round)
      show(round)
    end
  end
end

local function press(input)
  local refused = give(input)
  if refused then
    return nil, refused
  end
  programme.save()
  return true
end

return call.once(requests.guarding(press))
