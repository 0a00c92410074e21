-- Reads a round's entries, with their votes and scores.
local articles = require('articles')
local board = require('board')
local bulk = require('bulk')
local keys = require('keys')
local ranking_pages = require('ranking_pages')
local rankings = require('rankings')

-- As MOST_ENTRIES in domain/events/entries.rs.
local MOST_ENTRIES = 1000

local rounds = {}

-- The ids of up to `count` of its listed articles, or of all, in the order of `ranking`.
function rounds.ids(round, ranking, count)
  return ranking_pages.read(ranking, nil, count or MOST_ENTRIES, rankings.scope_of(round.id))
end

-- Counted from 1. Nil if it is not there.
function rounds.place_among(ids, id)
  for place, other in ipairs(ids) do
    if tonumber(other) == id then
      return place
    end
  end
end

-- The same as rounds.ids, as two lists: those that have not been answered, and those that have.
function rounds.by_answer(round, ranking, count)
  local open = {}
  local answered = {}
  for _, id in ipairs(rounds.ids(round, ranking, ranking == 'top' and round.id and count or nil)) do
    table.insert(redis.call('HGET', keys.article(id), 'status') == 'answered' and answered or open, id)
    if #open == count then
      break
    end
  end
  return open, answered
end

-- A judge who has been banned, or has left, has no say.
function rounds.judges(round)
  local named = round.id and redis.call('SMEMBERS', keys.judges(round.id)) or {}
  local judges = {}
  for index, role in ipairs(bulk.read('HMGET', keys.roles, named)) do
    if role and role ~= 'banned' then
      judges[#judges + 1] = named[index]
    end
  end
  return judges
end

-- A host who has put an entry in for somebody else has not entered it.
function rounds.is_own(id, judge)
  local author, byline, is_prepared = unpack(redis.call('HMGET', keys.article(id), 'author', 'byline', 'prepared'))
  return (author == judge and not is_prepared) or byline == redis.call('HGET', keys.names, judge)
end

-- For each of `ids`, { article, votes, scores }. Hidden counts are in it, so they must not leave the server.
function rounds.tallies(round, ids)
  local judges = (round.judges_share or 0) > 0 and rounds.judges(round) or {}
  local tallies = {}
  for index, row in ipairs(articles.rows(ids, false, true)) do
    local scores = {}
    for _, score in ipairs(bulk.read('HMGET', keys.scores(row.id), judges)) do
      scores[#scores + 1] = tonumber(score)
    end
    local votes = rankings.votes({ rankings.member(row.posted_at, row.id) })[1]
    tallies[index] = { article = row, votes = votes, scores = scores }
  end
  return tallies
end

-- For each judge, { id, name, scored, due }: how many entries they have scored, of those that they may.
function rounds.progress(round)
  local ids = rounds.ids(round, 'listed')
  local progress = {}
  for index, judge in ipairs(rounds.judges(round)) do
    local own = { id = judge, name = redis.call('HGET', keys.names, judge), scored = 0, due = 0 }
    for _, id in ipairs(ids) do
      if not rounds.is_own(id, judge) then
        own.due = own.due + 1
        own.scored = own.scored + redis.call('HEXISTS', keys.scores(id), judge)
      end
    end
    progress[index] = own
  end
  return progress
end

-- How many have joined the event, and how many of them have a vote in the round.
function rounds.turnout(round)
  return { joined = board.guest_count(), voted = round and round.id and redis.call('HLEN', keys.spent(round.id)) or 0 }
end

return rounds
