-- Creates a board, unless it exists.
-- In: slug, settings.
local call = require('call')
local clock = require('clock')
local keys = require('keys')

return call.plain(function(input)
  if redis.call('EXISTS', keys.root) == 0 then
    local settings = input.settings
    -- stylua: ignore
    redis.call('HSET', keys.root, 'slug', input.slug, 'name', settings.name, 'created_at', clock.seconds,
      'time_zone', settings.time_zone, 'votes_per_day', settings.votes_per_day, 'voting_days', settings.voting_days,
      'articles', 0, 'packets', 0, 'issued', 0, 'promised', 0, 'balances', 0, 'held', 0, 'welcome_gift', 0)
  end
  return true
end)
