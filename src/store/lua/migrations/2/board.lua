-- One step of taking a board from format 1 to 2.
-- In: answers. Out: { has_more, notes (for the log), question, and at the end report { created_at, used_at }, for
-- site.lua }.
local bulk = require('bulk')
local call = require('call')
local formats = require('formats')
local keys = require('keys')
local seats = require('seats')
local streams = require('streams')
local upgrade = require('upgrade')
local voters = require('voters')

local STEP = 2000
local notes = {}

local function give_uid()
  local id, code = unpack(redis.call('HMGET', keys.root, 'id', 'code'))
  redis.call('HSET', keys.root, 'uid', redis.sha1hex(id .. ' ' .. code))
end

local function give_screen_key()
  redis.call('HSET', keys.root, 'screen_key', redis.sha1hex('screen ' .. redis.call('HGET', keys.root, 'prize_seed')))
end

-- A reveal was stored as the highest count on show, and is now the number of presses.
local function presses_to_reveal(highest)
  local top = redis.call('ZRANGE', keys.ranking('top'), 0, 19, 'WITHSCORES')
  local presses = 0
  for index = 2, #top, 2 do
    if 0 - top[index] <= highest and top[index] ~= top[index + 2] then
      presses = presses + 1
    end
  end
  return presses
end

-- An event becomes a programme of one step, which takes over the state of its voting.
local function make_programme()
  local settings = cjson.decode(redis.call('HGET', keys.root, 'settings'))
  local stage = cjson.decode(redis.call('HGET', keys.root, 'stage'))
  stage.reveals = stage.revealed and presses_to_reveal(stage.revealed)
  stage.revealed = nil
  if settings.closing == 'cue' then
    local step = { id = 1, title = settings.name, is_public = true, voters = settings.voting }
    step.kind = upgrade.looks_like_qa(settings) and 'questions' or 'contest'
    step.starts_hidden = stage.hidden
    for _, setting in ipairs({ 'posting', 'approval', 'ranking', 'votes_per_person' }) do
      step[setting] = settings[setting]
    end
    for _, field in ipairs({ 'voting', 'open_at', 'paused_at', 'closed_at', 'hidden', 'reveals' }) do
      step[field] = stage[field]
      stage[field] = nil
    end
    stage.voting = 'waiting'
    stage.hidden = false
    stage.step = 1
    stage.has_begun = step.voting ~= 'waiting'
    redis.call('HSET', keys.root, 'programme', cjson.encode({ step }), 'steps', 1)
    if redis.call('EXISTS', keys.root .. ':spent') == 1 then
      redis.call('RENAME', keys.root .. ':spent', keys.spent(1))
    end
  end
  redis.call('HSET', keys.root, 'stage', cjson.encode(stage))
end

local function add_to_the_round(id, is_entry)
  local key = keys.article(id)
  local article = bulk.record(key, { 'posted_at' }, { 'author', 'status', 'tags' })
  local member = string.format('%010d:%010d', article.posted_at, id)
  local top = redis.call('ZSCORE', keys.ranking('top'), member)
  redis.call('HSET', key, 'step', 1)
  redis.call('ZADD', keys.step_articles(1), id, id)
  if is_entry and article.author == redis.call('HGET', keys.root, 'founder') then
    redis.call('HSET', key, 'prepared', 1)
  end
  if top then
    top = top - (article.status == 'answered' and 0 or 2 ^ 32)
    redis.call('ZADD', keys.ranking('top:step:1'), top, member)
    redis.call('ZADD', keys.ranking('hot:step:1'), redis.call('ZSCORE', keys.ranking('hot'), member), member)
    redis.call('ZADD', keys.ranking('new:step:1'), article.posted_at, member)
    redis.call('ZADD', keys.ranking('listed:step:1'), article.posted_at, member)
    for tag in string.gmatch(article.tags or '', '[^ ]+') do
      redis.call('ZADD', keys.ranking('top:tag:' .. tag), top, member)
    end
  end
end

local function fill_the_round(done)
  local stored, newest = unpack(redis.call('HMGET', keys.root, 'programme', 'articles'))
  if not stored then
    return nil
  end
  local last = math.min((done or 0) + STEP / 4, tonumber(newest))
  for id = (done or 0) + 1, last do
    add_to_the_round(id, cjson.decode(stored)[1].kind == 'contest')
  end
  return last < tonumber(newest) and last or nil
end

-- A redraw now names the draw that it makes again. Nobody could win twice, so that is the absent winner's only one.
local function link_redraws()
  local draw_won_by = {}
  for index, json in ipairs(redis.call('LRANGE', keys.prizes, 0, -1)) do
    local draw = cjson.decode(json)
    if type(draw.replaces) == 'table' then
      local linked = string.format('{"redraws":%d,%s', draw_won_by[draw.replaces.id], string.sub(json, 2))
      redis.call('LSET', keys.prizes, index - 1, linked)
    end
    for _, winner in ipairs(draw.winners) do
      draw_won_by[winner.id] = draw.number
    end
  end
end

local function list_what_authors_wait_for(done)
  local ids = redis.call('ZRANGE', keys.withheld, 0, 0, 'BYSCORE', 'LIMIT', done or 0, STEP)
  for _, id in ipairs(ids) do
    local author, posted_at = unpack(redis.call('HMGET', keys.article(id), 'author', 'posted_at'))
    redis.call('ZADD', keys.ranking('new:waiting:' .. author), posted_at, string.format('%010d:%010d', posted_at, id))
  end
  return #ids == STEP and (done or 0) + STEP or nil
end

-- Their open packets are then removed, as after any ban.
local function list_the_banned(cursor)
  local next_cursor, roles = unpack(redis.call('HSCAN', keys.roles, cursor or 0, 'COUNT', STEP))
  for person, role in pairs(bulk.fields(roles)) do
    if role == 'banned' then
      redis.call('SADD', keys.banned, person)
      redis.call('HSET', keys.root, 'ban_cursor', 0)
    end
  end
  return next_cursor ~= '0' and next_cursor or nil
end

local function store_totals(sums)
  local totals = { issued = sums.issued, held = sums.held, balances = sums.issued - sums.held }
  for name, total in pairs(totals) do
    local stored = redis.call('HGET', keys.root, name)
    if tonumber(stored) ~= total then
      redis.call('HSET', keys.root, name, total)
      notes[#notes + 1] = string.format('its total %s was %s hundredths, and is now %d', name, stored, total)
    end
  end
end

-- On Redis 7.2.0 to 7.2.4, a round amount could reach the ledger and the wallets but not the totals.
local function recount_totals(sums)
  sums = sums or { read = 0, issued = 0, held = 0 }
  local entries = redis.call('XRANGE', keys.ledger, streams.id(sums.read + 1), '+', 'COUNT', STEP)
  for _, stored in ipairs(entries) do
    local entry = bulk.fields(stored[2])
    if entry.kind == 'issue' or entry.kind == 'welcome' then
      sums.issued = sums.issued + entry.amount
    elseif entry.kind == 'send' then
      sums.held = sums.held + entry.amount
    elseif entry.kind ~= 'tip' then
      sums.held = sums.held - entry.amount
    end
    sums.read = streams.number(stored[1])
  end
  if #entries == STEP then
    return sums
  end
  store_totals(sums)
end

local function newest_fields(stream)
  local entry = redis.call('XREVRANGE', stream, '+', '-', 'COUNT', 1)[1]
  return entry and entry[2] or {}
end

-- When somebody last joined, posted, voted or moved points. Nil if there is no telling: only an event knows
-- the times of its votes, and no prize draw has its time.
local function used_at()
  local settings, articles, comments = unpack(redis.call('HMGET', keys.root, 'settings', 'articles', 'comments'))
  if cjson.decode(settings).closing ~= 'cue' or redis.call('EXISTS', keys.prizes) == 1 then
    return nil
  end
  local newest_member = redis.call('LINDEX', keys.members, -1) or ''
  return math.max(
    math.floor((redis.call('HGET', keys.joined, newest_member) or 0) / 1000),
    redis.call('HGET', keys.article(articles), 'posted_at') or 0,
    redis.call('HGET', keys.comment(comments), 'posted_at') or 0,
    newest_fields(keys.ballots)[1] or 0,
    bulk.fields(newest_fields(keys.ledger)).at or 0
  )
end

-- More links to one page now have the same identity. Of two that are open, the earlier holds it.
local function identify_links(done)
  local newest = tonumber(redis.call('HGET', keys.root, 'articles'))
  local last = math.min((done or 0) + STEP / 2, newest)
  local ids = {}
  local links = {}
  for id = (done or 0) + 1, last do
    local link = redis.call('HGET', keys.article(id), 'link')
    if link then
      table.insert(ids, id)
      table.insert(links, link)
    end
  end
  local identities = upgrade.derived('link_identity', links)
  if not identities then
    return done or 0
  end
  for index, id in ipairs(ids) do
    local old = redis.call('HGET', keys.article(id), 'link_identity')
    local new = identities[links[index]] or old
    redis.call('HSET', keys.article(id), 'link_identity', new)
    if tonumber(redis.call('HGET', keys.links, old)) == id then
      redis.call('HDEL', keys.links, old)
      redis.call('HSETNX', keys.links, new, id)
    end
  end
  return last < newest and last or nil
end

-- Keys and secrets are now matched without accents or punctuation.
local function loosen_seats()
  local roster = redis.call('GET', keys.roster)
  local fields = roster and upgrade.derived('seats', { roster })
  if fields then
    seats.replace(fields[roster])
  elseif roster then
    return 0
  end
end

-- One that waits and has not been edited has never been listed.
local function list_what_profiles_leave_out(done)
  local ids = redis.call('ZRANGE', keys.withheld, done or 0, (done or 0) + STEP - 1)
  for _, id in ipairs(ids) do
    local author, status, edited_at = unpack(redis.call('HMGET', keys.article(id), 'author', 'status', 'edited_at'))
    redis.call('SADD', keys.withheld_articles(author), id)
    if status == 'pending' and not edited_at then
      redis.call('HSET', keys.article(id), 'untold', cmsgpack.pack({}))
    end
  end
  return #ids == STEP and (done or 0) + STEP or nil
end

local function index_comments(done)
  local newest = tonumber(redis.call('HGET', keys.root, 'comments')) or 0
  local last = math.min((done or 0) + STEP / 4, newest)
  for id = (done or 0) + 1, last do
    local article, author, status = unpack(redis.call('HMGET', keys.comment(id), 'article', 'author', 'status'))
    if status == 'listed' then
      redis.call('ZADD', keys.listed_comments(article), id, id)
    end
    local article_status, is_shut = unpack(redis.call('HMGET', keys.article(article), 'status', 'shut'))
    local is_withheld = is_shut or article_status == 'hidden' or article_status == 'pending'
    if status == 'hidden' or (status == 'listed' and is_withheld) then
      redis.call('SADD', keys.hidden_comments(author), id)
    end
    for _, voter in ipairs(redis.call('SMEMBERS', keys.comment_voters(id))) do
      if voter ~= author then
        redis.call('SADD', keys.comment_votes(voter), id)
      end
    end
  end
  return last < newest and last or nil
end

local function note_voters(progress)
  local place, cursor = unpack(progress or { 0, '0' })
  local noted = 0
  while noted < STEP do
    local id = redis.call('ZRANGE', keys.voting, place, place)[1]
    if not id then
      return nil
    end
    local people
    cursor, people = unpack(redis.call('SSCAN', keys.voters(id), cursor, 'COUNT', STEP))
    local ids = {}
    for index in ipairs(people) do
      ids[index] = id
    end
    voters.note(people, ids)
    noted = noted + #people + 4
    place = cursor == '0' and place + 1 or place
  end
  return { place, cursor }
end

local function name_of_member(_, person)
  return redis.call('HGET', keys.names, person), person
end

local STEPS = {
  give_uid,
  give_screen_key,
  make_programme,
  fill_the_round,
  link_redraws,
  list_what_authors_wait_for,
  list_the_banned,
  recount_totals,
  identify_links,
  loosen_seats,
  list_what_profiles_leave_out,
  index_comments,
  note_voters,
  upgrade.holding_appearances(keys.likenesses, name_of_member),
}

return call.unguarded(function(input)
  if not formats.stored() then
    formats.fence_off_format_1()
    return { has_more = false, notes = notes }
  elseif upgrade.advance(2, STEPS, input.answers) then
    return { has_more = true, notes = notes, question = upgrade.question }
  end
  local created_at = tonumber(redis.call('HGET', keys.root, 'created_at'))
  return { has_more = false, notes = notes, report = { created_at = created_at, used_at = used_at() } }
end)
