-- A host adds a step.
-- In: person, request, step (its kind, title and settings), details (JSON), options (titles of entries), and go,
-- to put it after the current step and go there. Out: its id.
-- Refuses: not_member, forbidden, board_finished, not_an_event, too_many_steps, request_conflict. Changes: board.
local article_writes = require('article_writes')
local board = require('board')
local call = require('call')
local clock = require('clock')
local keys = require('keys')
local programme = require('programme')
local requests = require('requests')
local steps = require('steps')

local function change(input)
  local refused = board.refusal(board.role(input.person), 'host') or steps.refusal_to_add()
  if refused then
    return nil, refused
  end
  local _, current = programme.step(board.stage().step)
  local step = steps.add(input.step, input.go and current + 1 or nil)
  redis.call('HSET', keys.details, step.id, input.details)
  for _, title in ipairs(input.options) do
    local id = article_writes.insert({ title = title }, input.person, clock.seconds, step)
    article_writes.open(id, {}, input.person, clock.seconds, 'listed')
    article_writes.mark_prepared(id)
  end
  if input.go then
    step.is_impromptu = step.kind == 'poll' or step.kind == 'prize' or nil
    steps.go(step)
  end
  programme.save()
  return step.id
end

return call.once(requests.guarding(change))
