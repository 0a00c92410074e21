-- One press on the host's console.
-- In: person, request, cue (see Cue in domain/stage.rs), after (seconds, for a timer), places (on the
-- projector). Refuses: forbidden, board_finished, voting_still_open, request_conflict. Changes: board.
local board = require('board')
local call = require('call')
local clock = require('clock')
local drafts = require('drafts')
local keys = require('keys')
local requests = require('requests')

local PHASE = { open = 'open', pause = 'paused', close = 'closed' }
local SCENE = { show_join = 'join', show_race = 'race', show_prize = 'prize', show_rain = 'rain' }
local STATUS = { settle = 'settled', archive = 'archived', resume = 'active' }

local function clear_timers(stage)
  stage.open_at, stage.paused_at, stage.closed_at = nil, nil, nil
end

local function set_phase(stage, phase, after)
  stage[phase .. '_at'] = after and clock.seconds + after
  if phase == 'open' then
    drafts.return_hidden_votes()
  end
  -- Places that have been revealed would follow the count, and so give it away.
  stage.revealed = phase ~= 'open' and stage.revealed or nil
  if not after then
    stage.voting, stage.scene = phase, 'race'
    if phase == 'closed' then
      clear_timers(stage)
    end
  end
end

-- `revealed` is the highest count on show. Entries that tie come out together.
local function reveal_next(stage, places)
  local top, next_up = redis.call('ZRANGE', keys.ranking('top'), 0, places - 1, 'WITHSCORES'), nil
  for index = 2, #top, 2 do
    next_up = 0 - top[index] > (stage.revealed or -1) and 0 - top[index] or next_up
  end
  stage.hidden = next_up ~= nil and next_up < 0 - top[2]
  stage.revealed, stage.scene = stage.hidden and next_up or nil, 'race'
  clear_timers(stage)
end

local function give(input)
  local stage, cue = board.stage(), input.cue
  board.run_timers()
  if board.role(input.person) ~= 'owner' then
    return nil, 'forbidden'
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
    end
    stage.hidden = stage.hidden and cue == 'resume'
  elseif cue == 'cancel_timers' then
    clear_timers(stage)
  elseif cue ~= 'reveal_next' then
    stage.hidden, stage.revealed, stage.scene = cue == 'hide', nil, cue == 'reveal' and 'race' or stage.scene
  elseif stage.hidden then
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
