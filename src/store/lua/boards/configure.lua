-- In: person, settings, step (the round whose own settings are among them), is_qa (if it becomes an event), request,
-- seen. Refuses: forbidden, changed_meanwhile, board_in_use, request_conflict. Changes: board.
local board = require('board')
local call = require('call')
local changes = require('changes')
local keys = require('keys')
local programme = require('programme')
local rankings = require('rankings')
local requests = require('requests')
local steps = require('steps')

local function is_in_use()
  return redis.call('HGET', keys.root, 'articles') ~= '0' or #programme.steps() > 1
end

local function configure(input)
  local changes_kind = input.settings.closing ~= board.settings().closing
  if board.role(input.person) ~= 'owner' then
    return nil, 'forbidden'
  elseif changes.is_unseen(redis.call('HGET', keys.root, 'settings_revised'), input.seen) then
    return nil, 'changed_meanwhile'
  elseif changes_kind and is_in_use() then
    -- Articles were counted one way or the other from their first vote.
    return nil, 'board_in_use'
  end

  local old_name = board.settings().name
  -- It is look.lua's to change, and may have been since these were read.
  input.settings.look = board.settings().look
  -- The votes so far are scored by the settings that they were cast under.
  rankings.catch_up()
  board.configure(input.settings)
  steps.follow_the_name(old_name)
  local round = programme.step(input.step)
  if changes_kind and board.is_event() then
    steps.start_programme(input.is_qa)
  elseif changes_kind then
    table.remove(programme.steps())
    board.stage().step = nil
    board.stage().has_begun = nil
  elseif round then
    programme.copy_settings(input.settings, round)
  elseif not board.is_event() then
    return true
  end
  programme.save()
  return true
end

return call.once(requests.guarding(configure))
