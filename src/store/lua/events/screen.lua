-- What the projector shows, before hidden counts are taken out: see Glimpse in domain/events/screen.rs.
-- In: step (to which it is fixed), places (how many it has), as_revealing.
local articles = require('articles')
local board = require('board')
local bulk = require('bulk')
local call = require('call')
local keys = require('keys')
local packets = require('packets')
local programme = require('programme')
local rounds = require('rounds')

-- Few enough that each can be read in full.
local QUESTIONS = 5
-- Beyond this many takers only the luckiest is named, since finding more means reading them all.
local MOST_SORTED = 10000
local LUCKIEST = 5

local function add_entries(screen, round, input)
  local reveals = (round.id and round or board.stage()).reveals or (input.as_revealing and 0 or nil)
  local places = round.kind == 'questions' and not reveals and QUESTIONS or input.places
  screen.reveals = round.hidden and reveals or nil
  screen.order = screen.reveals and 'top' or articles.order(round, round.id and 'top')
  -- Any entry may lead on its scores.
  local is_judged = (round.judges_share or 0) > 0 and screen.order == 'top'
  screen.entries = rounds.tallies(round, (rounds.by_answer(round, screen.order, not is_judged and places or nil)))
  local spotlight = round.spotlight and articles.rows({ round.spotlight })[1]
  if spotlight and spotlight.status == 'listed' and not screen.reveals then
    spotlight.content = redis.call('HGET', keys.article(spotlight.id), 'content') or nil
    screen.spotlight = spotlight
  end
end

local function is_luckier(one, other)
  if one.amount == other.amount then
    return one.position < other.position
  end
  return one.amount > other.amount
end

local function luckiest(packet)
  if packet.taken > MOST_SORTED then
    return packets.grabs(packet.id, packet.luckiest or 1, packet.luckiest or 1)
  end
  local grabs = packets.grabs(packet.id, 1, MOST_SORTED)
  table.sort(grabs, is_luckier)
  return { unpack(grabs, 1, math.min(#grabs, LUCKIEST)) }
end

local function rain(id)
  local packet = packets.load(id)
  if packet.removed then
    return nil
  end
  local summary = packets.summary(packet)
  if packet.state ~= 'open' then
    summary.grabs = luckiest(packet)
    for index, name in ipairs(bulk.read('HMGET', keys.names, bulk.column(summary.grabs, 'person'))) do
      summary.grabs[index].name = name
      summary.grabs[index].luckiest = index == 1
    end
  end
  return summary
end

return call.plain(function(input)
  programme.run_timers()
  local stage = board.stage()
  local round = programme.round_meant(input.step)
  local screen = rounds.turnout(round)
  screen.scene = input.step and 'race' or stage.scene
  screen.entries = {}
  screen.order = 'listed'
  if round and (round.is_public or input.as_revealing) then
    screen.round = round.id and round
    add_entries(screen, round, input)
  end
  if screen.scene == 'rain' and stage.rain then
    screen.rain = rain(stage.rain)
  end
  screen.step = programme.step(screen.scene == 'prize' and stage.prize or screen.scene == 'slide' and stage.step)
  screen.details = screen.step and redis.call('HGET', keys.details, screen.step.id) or nil
  return screen
end)
