-- A host removes a step, and erases its articles. Its draws and its packet stay on record.
-- In: person, request, step. Refuses: not_member, forbidden, board_finished, not_found, last_step, request_conflict.
-- Changes: board, articles, removed.
local article_writes = require('article_writes')
local board = require('board')
local bulk = require('bulk')
local call = require('call')
local keys = require('keys')
local programme = require('programme')
local requests = require('requests')
local steps = require('steps')

local function withdraw_invitations(step)
  for token, stored in pairs(bulk.fields(redis.call('HGETALL', keys.invitations))) do
    if cjson.decode(stored).step == step.id then
      redis.call('HDEL', keys.invitations, token)
    end
  end
end

-- The programme falls back to a step that the hall has seen, so that nothing starts by itself.
local function leave(place)
  local order = programme.steps()
  local fallback = order[math.max(place - 1, 1)]
  for index = 1, place - 1 do
    fallback = order[index].is_public and order[index] or fallback
  end
  board.stage().step = fallback.id
  board.stage().scene = 'join'
  board.stage().has_begun = fallback.is_public or nil
end

local function change(input)
  local step, place = programme.step(input.step)
  -- Guests' votes and questions are the owner's to delete.
  local refused = board.refusal(board.role(input.person), step and step.voting ~= 'waiting' and 'owner' or 'host')
  if refused or not step then
    return nil, refused or 'not_found'
  elseif #programme.steps() == 1 then
    return nil, 'last_step'
  end
  table.remove(programme.steps(), place)
  for _, id in ipairs(redis.call('ZRANGE', keys.step_articles(step.id), 0, -1)) do
    article_writes.erase(tonumber(id))
  end
  for _, key in ipairs({ keys.step_articles, keys.step_picture, keys.spent, keys.judges }) do
    redis.call('UNLINK', key(step.id))
  end
  redis.call('HDEL', keys.details, step.id)
  withdraw_invitations(step)
  if board.stage().step == step.id then
    leave(place)
  end
  steps.rewind()
  programme.save()
  return true
end

return call.once(requests.guarding(change))
