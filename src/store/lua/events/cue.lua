-- One press on the host's console.
-- In: person, request, seen, cue (see Cue in domain/events/mod.rs), after (seconds, for a timer), places (on the
-- projector). Refuses: forbidden, changed_meanwhile, board_finished, voting_still_open, request_conflict.
-- Changes: board.
local article_writes = require('article_writes')
local board = require('board')
local call = require('call')
local clock = require('clock')
local keys = require('keys')
local requests = require('requests')

local PHASE = { open = 'open', pause = 'paused', close = 'closed' }
local SCENE = { show_join = 'join', show_race = 'race', show_prize = 'prize', show_rain = 'rain' }
local STATUS = { settle = 'settled', archive = 'archived', resume = 'active' }

local function clear_timers(stage)
  stage.open_at = nil
  stage.paused_at = nil
  stage.closed_at = nil
end

local function set_phase(stage, phase, after)
  stage[phase .. '_at'] = after and clock.seconds + after
  if phase == 'open' then
    article_writes.return_hidden_votes()
    -- Places that have been revealed would follow the count, and so give it away.
    stage.revealed = nil
  end
  if not after then
    stage.voting = phase
    stage.scene = 'race'
    if phase == 'closed' then
      clear_timers(stage)
    end
  end
end

-- `revealed` is the highest count on show. Entries that tie come out together.
local function reveal_next(stage, places)
  local top = redis.call('ZRANGE', keys.ranking('top'), 0, places - 1, 'WITHSCORES')
  local next_up
  for index = 2, #top, 2 do
    local votes = 0 - top[index]
    if votes > (stage.revealed or -1) then
      next_up = votes
    end
  end
  if next_up and next_up < 0 - top[2] then
    stage.revealed = next_up
  else
    -- Only the leaders were left.
    stage.hidden = false
    stage.revealed = nil
  end
  stage.scene = 'race'
  clear_timers(stage)
end

local function give(input)
  local stage = board.stage()
  local cue = input.cue
  local has_changed = board.stage_has_changed(input.seen)
  if board.role(input.person) ~= 'owner' then
    return nil, 'forbidden'
  elseif has_changed then
    return nil, 'changed_meanwhile'
  elseif PHASE[cue] and stage.status ~= 'active' then
    return nil, 'board_finished'
  elseif cue == 'reveal_next' and stage.voting ~= 'closed' then
    return nil, 'voting_still_open'
  end

  if PHASE[cue] then
    set_phase(stage, PHASE[cue], input.after)
  elseif SCENE[cue] then
    stage.scene = SCENE[cue]
  elseif STATUS[cue] then
    stage.status = STATUS[cue]
    if cue ~= 'resume' then
      set_phase(stage, 'closed')
      stage.hidden = false
    end
  elseif cue == 'cancel_timers' then
    clear_timers(stage)
  elseif cue == 'hide' then
    stage.hidden = true
    stage.revealed = nil
  elseif cue == 'reveal' then
    stage.hidden = false
    stage.revealed = nil
    stage.scene = 'race'
  elseif cue == 'reveal_next' and stage.hidden then
    reveal_next(stage, input.places)
  end
  board.save_stage()
  return true
end

return call.once(function(input)
  return requests.once(input.person, input.request, function()
    return give(input)
  end)
end)
