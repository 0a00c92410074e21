-- A packet and a page of its takers, read once for many readers.
-- In: id, viewers, account_ms (for a lone viewer who has yet to join, when their account was made), after (a
-- position), count. Out: the packet with every amount and name, which not every reader may see; and for each viewer
-- { mine (0 for no share), barred }. Refuses: not_found.
local bulk = require('bulk')
local call = require('call')
local keys = require('keys')
local packets = require('packets')

local function named(grabs, packet)
  local names = bulk.read('HMGET', keys.names, bulk.column(grabs, 'person'))
  for index, grab in ipairs(grabs) do
    grab.name = names[index]
    grab.luckiest = packet.state == 'empty' and grab.position == packet.luckiest
  end
  return grabs
end

local function names_on(packet)
  local people = {}
  for person in string.gmatch(redis.call('HGET', keys.packet(packet.id), 'named') or '', '%d+') do
    people[#people + 1] = person
  end
  return bulk.read('HMGET', keys.names, people)
end

local function of_each_viewer(packet, input)
  local shares = packets.shares_of({ packet.id }, input.viewers)[1]
  local joined = bulk.read('HMGET', keys.joined, input.viewers)
  local own = {}
  for index, viewer in ipairs(input.viewers) do
    own[index] = { mine = shares[index] }
    if packet.state == 'open' then
      own[index].barred = packets.bar(packet, viewer, joined[index], input.account_ms)
    end
  end
  return own
end

return call.plain(function(input)
  local packet = packets.load(input.id)
  if not packet then
    return nil, 'not_found'
  end
  local view = packets.summary(packet)
  view.names = names_on(packet)
  local last = input.after + input.count
  view.grabs = named(packets.grabs(packet.id, input.after + 1, last), packet)
  view.next = last < packet.taken and string.format('%d', last) or nil
  if packet.state == 'empty' and packet.luckiest then
    view.luckiest = named(packets.grabs(packet.id, packet.luckiest, packet.luckiest), packet)[1]
  end
  return { view, of_each_viewer(packet, input) }
end)
