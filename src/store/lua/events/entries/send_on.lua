-- Copies the best of a round into another, in the order of the programme. Those that are there already are skipped.
-- In: person, request, step, revised (of the round, when the best were chosen), best (ids), and to (a step), or title
-- (for a new round like it, which follows it). Out: the id of the round that they went to.
-- Refuses: not_member, forbidden, board_finished, no_round, changed_meanwhile, too_many_steps, request_conflict.
-- Changes: articles, board.
local article_writes = require('article_writes')
local board = require('board')
local bulk = require('bulk')
local call = require('call')
local changes = require('changes')
local keys = require('keys')
local programme = require('programme')
local requests = require('requests')
local rounds = require('rounds')
local steps = require('steps')

-- stylua: ignore
local ALIKE = {
  'kind', 'voters', 'approval', 'ranking', 'votes_per_person', 'judges_share', 'trims_scores', 'starts_hidden',
}

local function add_round_like(round, place, title)
  local next_round = { title = title, posting = 'host' }
  for _, field in ipairs(ALIKE) do
    next_round[field] = round[field]
  end
  steps.add(next_round, place + 1)
  programme.save()
  return next_round
end

local function copy(round, best, target)
  local is_wanted = {}
  for _, id in ipairs(best) do
    is_wanted[id] = true
  end
  for _, id in ipairs(rounds.ids(target, 'listed')) do
    is_wanted[tonumber(redis.call('HGET', keys.article(id), 'copy_of')) or 0] = nil
  end
  local copies = {}
  for _, id in ipairs(rounds.ids(round, 'listed')) do
    if is_wanted[id] then
      local entry = article_writes.read_whole(id)
      entry.copy_of = id
      entry.position = nil
      copies[#copies + 1] = article_writes.add_copy(entry, target)
    end
  end
  changes.add('articles', copies)
end

local function change(input)
  local refused = board.refusal(board.role(input.person), 'host')
  local round, place = programme.step(input.step)
  local target = input.to and programme.round_meant(input.to)
  refused = refused or (not input.to and steps.refusal_to_add())
  if refused then
    return nil, refused
  elseif not round or round.kind == 'questions' or (input.to and (not target or target == round)) then
    return nil, 'no_round'
  elseif round.revised ~= input.revised then
    return nil, 'changed_meanwhile'
  end
  target = target or add_round_like(round, place, input.title)
  if redis.call('EXISTS', keys.judges(target.id)) == 0 and (target.judges_share or 0) > 0 then
    bulk.write('SADD', keys.judges(target.id), rounds.judges(round))
    changes.add('people', rounds.judges(round))
  end
  copy(round, input.best, target)
  return target.id
end

return call.once(requests.guarding(change))
