-- What the projector shows, before hidden counts are taken out: see Glimpse in domain/events/screen.rs.
-- In: step (to which it is fixed), places (how many it has), as_revealing.
local articles = require('articles')
local board = require('board')
local bulk = require('bulk')
local call = require('call')
local clock = require('clock')
local keys = require('keys')
local packets = require('packets')
local programme = require('programme')
local rankings = require('rankings')
local rounds = require('rounds')

-- Few enough that each can be read in full.
local QUESTIONS = 5
-- Beyond this many takers only the luckiest is named, since finding more means reading them all.
local MOST_SORTED = 10000
local LUCKIEST = 5
local ARRIVALS = 24
local TURN_SECONDS = 10

-- A list that is in no order of merit takes turns, so that no entry is left off the screen.
local function turn_of(ids, screen, places)
  if #ids > places then
    local turn = math.floor(clock.seconds / TURN_SECONDS)
    screen.skipped = turn % math.ceil(#ids / places) * places
    screen.turns_at = (turn + 1) * TURN_SECONDS
  end
  return { unpack(ids, screen.skipped + 1, math.min(screen.skipped + places, #ids)) }
end

-- How many of those that were not read have as many votes as the last that was.
local function unread_ties(round, entries)
  local votes = entries[#entries].votes
  local tied = rankings.count_unanswered(round.id, votes)
  for _, entry in ipairs(entries) do
    tied = tied - (entry.votes == votes and 1 or 0)
  end
  return tied
end

local function add_spotlight(screen, round)
  local spotlight = round.spotlight and articles.rows({ round.spotlight })[1]
  if spotlight and spotlight.status == 'listed' and not screen.reveals then
    spotlight.content = redis.call('HGET', keys.article(spotlight.id), 'content') or nil
    screen.spotlight = spotlight
    screen.act_number = round.kind == 'contest' and rounds.place_among(rounds.ids(round, 'listed'), round.spotlight)
      or nil
  end
end

local function add_entries(screen, round, input)
  local reveals = (round.id and round or board.stage()).reveals or (input.as_revealing and 0 or nil)
  local places = round.kind == 'questions' and not reveals and QUESTIONS or input.places
  screen.reveals = round.hidden and reveals or nil
  screen.order = screen.reveals and 'top' or articles.order(round, round.id and 'top')
  local takes_turns = screen.order ~= 'top' and round.id and round.kind ~= 'questions'
  -- Any entry may lead on its scores.
  local reads_all = takes_turns or ((round.judges_share or 0) > 0 and screen.order == 'top')
  local ids = rounds.by_answer(round, screen.order, not reads_all and places or nil)
  screen.entries = rounds.tallies(round, takes_turns and turn_of(ids, screen, places) or ids)
  screen.total = round.id and rankings.count_unanswered(round.id) or #ids
  if round.id and screen.order == 'top' and not reads_all and #ids == places then
    screen.unread_ties = unread_ties(round, screen.entries)
  end
  add_spotlight(screen, round)
end

-- The latest guests, newest first.
local function arrivals()
  local people = redis.call('LRANGE', keys.members, -ARRIVALS, -1)
  local roles = bulk.read('HMGET', keys.roles, people)
  local guests = {}
  for index, name in ipairs(bulk.read('HMGET', keys.names, people)) do
    if roles[index] and roles[index] ~= 'banned' and roles[index] ~= 'panelist' and not board.hosts(roles[index]) then
      table.insert(guests, 1, { id = people[index], name = name })
    end
  end
  return guests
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
  local round =
    programme.round_meant(input.step or (not input.as_revealing and programme.step(stage.shown) and stage.shown))
  local screen = rounds.turnout(round)
  screen.scene = input.step and 'race' or stage.scene
  screen.entries = {}
  screen.order = 'listed'
  screen.skipped = 0
  screen.drawn_at = stage.drawn_at
  screen.arrivals = screen.scene == 'join' and arrivals() or {}
  if screen.scene == 'prize' and stage.rolling then
    screen.rolling = { count = stage.rolling, names = redis.call('GET', keys.rolling) }
  end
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
