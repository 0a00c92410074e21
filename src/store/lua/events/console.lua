-- What the host's console shows.
-- In: step, count. Out: { joined, voted, purse (the owner's balance), round, judges, articles }. The articles are
-- those that wait for approval in any round; the best of the round's own, with the answered last; and its hidden ones.
local articles = require('articles')
local call = require('call')
local keys = require('keys')
local ledger = require('ledger')
local programme = require('programme')
local rounds = require('rounds')

local function hidden_in(round, count)
  local ids = {}
  for _, id in ipairs(redis.call('ZRANGE', keys.withheld, 1, 1, 'BYSCORE', 'LIMIT', 0, 10 * count)) do
    if #ids < count and articles.round_of(id).id == round.id then
      ids[#ids + 1] = id
    end
  end
  return ids
end

local function ids_to_show(round, count)
  local parts = { redis.call('ZRANGE', keys.withheld, 0, 0, 'BYSCORE', 'LIMIT', 0, count) }
  if round then
    local open, answered = rounds.by_answer(round, articles.order(round, round.kind == 'questions' and 'top'), count)
    parts = { parts[1], open, { unpack(answered, 1, math.min(#answered, count)) }, hidden_in(round, count) }
  end
  local ids = {}
  for _, part in ipairs(parts) do
    for _, id in ipairs(part) do
      ids[#ids + 1] = tonumber(id)
    end
  end
  return ids
end

return call.plain(function(input)
  programme.run_timers()
  local round = programme.round_meant(input.step)
  if input.step and not round then
    return nil, 'no_round'
  end
  local console = rounds.turnout(round)
  console.purse = ledger.wallet(redis.call('HGET', keys.root, 'founder')).balance
  console.round = round and round.id and round
  console.judges = console.round and rounds.progress(round) or {}
  console.articles = articles.rows(ids_to_show(round, input.count), true, true)
  for _, row in ipairs(console.articles) do
    if row.status == 'pending' or (round and round.kind == 'questions') then
      row.content = redis.call('HGET', keys.article(row.id), 'content') or nil
    end
    row.asker_banned = row.anonymous and redis.call('SISMEMBER', keys.unnamed_bans, row.id) == 1
  end
  return console
end)
