-- A host changes a step.
-- In: person, request, seen, step (its id), changes (to its title and settings), details (JSON), edited (the number of
-- the edit that those were made from).
-- Refuses: not_member, forbidden, board_finished, not_found, changed_meanwhile, voting_closed, request_conflict.
-- Changes: board.
local board = require('board')
local call = require('call')
local changes = require('changes')
local keys = require('keys')
local programme = require('programme')
local requests = require('requests')

local function changes_the_formula(step, new)
  local changes_share = new.judges_share and new.judges_share ~= (step.judges_share or 0)
  return changes_share or (new.trims_scores ~= nil and new.trims_scores ~= (step.trims_scores or false))
end

local function change(input)
  local refused = board.refusal(board.role(input.person), 'host')
  local step = programme.step(input.step)
  if refused then
    return nil, refused
  elseif not step then
    return nil, 'not_found'
  elseif step.edited ~= input.edited or changes.is_unseen(step.edited, input.seen) then
    return nil, 'changed_meanwhile'
  end
  programme.run_timers()
  if step.voting == 'closed' and changes_the_formula(step, input.changes) then
    return nil, 'voting_closed'
  end
  for field, value in pairs(input.changes) do
    step[field] = value
  end
  -- Once voting has opened, only a cue shows the counts.
  if input.changes.starts_hidden or (step.voting == 'waiting' and input.changes.starts_hidden == false) then
    step.hidden = step.starts_hidden
  end
  redis.call('HSET', keys.details, step.id, input.details)
  step.edited = changes.add('board', {})
  programme.mark_changed(step)
  programme.save()
  return true
end

return call.once(requests.guarding(change))
