-- Creates a board, and gives it its owner and their first points. Each is done only once, and the main
-- board exists before it has an owner.
-- In: id, plan { slug, settings, stage, code, owner }, seed (of its first prize draw), points.
local board = require('board')
local call = require('call')
local clock = require('clock')
local keys = require('keys')
local ledger = require('ledger')

return call.unguarded(function(input)
  local plan = input.plan
  if redis.call('HEXISTS', keys.root, 'deleted') == 1 then
    return nil, 'not_found'
  elseif redis.call('EXISTS', keys.root) == 0 then
    -- stylua: ignore
    redis.call('HSET', keys.root, 'id', input.id, 'slug', plan.slug, 'created_at', clock.seconds,
      'settings', cjson.encode(plan.settings), 'stage', cjson.encode(plan.stage), 'code', plan.code,
      'prize_seed', input.seed, 'revision', 0, 'access', 0, 'articles', 0, 'packets', 0, 'roster_version', 0,
      'comments', 0, 'edits', 0,
      'issued', 0, 'promised', 0, 'balances', 0, 'held', 0, 'welcome_gift', 0)
  end
  if plan.owner and redis.call('HSETNX', keys.root, 'founder', plan.owner.id) == 1 then
    board.admit(plan.owner, 'owner')
    redis.call('HSET', keys.roles, plan.owner.id, 'owner')
    board.configure(plan.settings)
    ledger.move('issue', input.points, nil, plan.owner.id)
    ledger.save()
  end
  return true
end)
