-- Creates a board, and gives it its owner and their first points. Each is done only once, and the main
-- board exists before it has an owner.
-- In: id, slug, owner, start { settings, is_qa, stage, code, screen_key, welcome_gift, last_change, is_copy },
-- seed (of its first prize draw), points.
-- Refuses: not_found (it has been deleted), unavailable (a later Redboard has upgraded it).
local board = require('board')
local call = require('call')
local changes = require('changes')
local clock = require('clock')
local formats = require('formats')
local keys = require('keys')
local ledger = require('ledger')
local programme = require('programme')
local steps = require('steps')

return call.unguarded(function(input)
  local start = input.start
  local owner = input.owner
  if redis.call('HEXISTS', keys.root, 'deleted') == 1 then
    return nil, 'not_found'
  elseif (formats.stored() or FORMAT) ~= FORMAT then
    return nil, 'unavailable'
  elseif redis.call('EXISTS', keys.root) == 0 then
    -- stylua: ignore
    redis.call('HSET', keys.root, 'id', input.id, 'uid', redis.sha1hex(input.id .. ' ' .. start.code),
      'slug', input.slug, 'created_at', clock.seconds,
      'settings', cjson.encode(start.settings), 'stage', cjson.encode(start.stage), 'code', start.code,
      'screen_key', start.screen_key or redis.sha1hex('screen ' .. input.seed),
      'prize_seed', input.seed, 'revision', 0, 'access', 0, 'articles', 0, 'packets', 0, 'roster_version', 0,
      'comments', 0, 'edits', 0,
      'issued', 0, 'promised', 0, 'balances', 0, 'held', 0, 'welcome_gift', start.welcome_gift)
    formats.record(FORMAT)
    if start.last_change then
      changes.go_on_from(start.last_change)
    end
  end
  if owner and redis.call('HSETNX', keys.root, 'founder', owner.id) == 1 then
    board.admit(owner, 'owner')
    board.set_role(owner.id, 'owner')
    board.configure(start.settings)
    if board.is_event() and not start.is_copy then
      steps.start_programme(start.is_qa)
      programme.save()
    end
    ledger.move('issue', input.points, nil, owner.id)
    ledger.save()
  end
  return true
end)
