-- Load for wrk: the same requests, with a browser's headers, for Redboard and for the baseline.
-- Arguments: work (votes, grabs or page), a file of tokens (empty for signed out), seconds, and for
-- votes the number of articles, for grabs the number of packets and of shares in each.
local ffi = require('ffi')
ffi.cdef('int clock_gettime(int clock, long time[2]);')

local REAL_TIME_CLOCK = 0
local time = ffi.new('long[2]')
local function now()
  ffi.C.clock_gettime(REAL_TIME_CLOCK, time)
  return tonumber(time[0]) + tonumber(time[1]) / 1e9
end

-- When time is up a connection sends this, which is never answered. So every real request has its
-- reply before wrk stops, and the stored totals can be compared with the replies exactly.
local UNFINISHED = 'GET / HTTP/1.1\r\n'

-- A run that gets through these ends early, and its rate is over the time that it took.
local MOST_WRITES = 600000

local threads, requests = {}, {}
local seconds, repeats, started
-- wrk asks for one request only to check its form, and never sends it.
local sent = -1

function setup(thread)
  threads[#threads + 1] = thread
end

local function heads(work, tokens)
  local host, all = wrk.host .. ':' .. wrk.port, {}
  local start = work == 'page' and 'GET / HTTP/1.1\r\nAccept: text/html\r\n'
    or ('POST /api/%s HTTP/1.1\r\nAccept: application/json\r\nOrigin: http://%s\r\n'):format(work:sub(1, -2), host)
      .. 'Content-Type: application/x-www-form-urlencoded\r\n'
  start = start .. 'Host: ' .. host .. '\r\nAccept-Language: en-GB,en;q=0.9\r\n'
  for token in io.lines(tokens) do
    all[#all + 1] = start .. 'Cookie: session=' .. token .. '\r\n'
  end
  return #all > 0 and all or { start }
end

-- All requests are made beforehand, so that wrk takes as little as it can of the cores that it shares.
function init(arguments)
  local work, users = arguments[1], heads(arguments[1], arguments[2])
  local targets, shares = tonumber(arguments[4]), tonumber(arguments[5])
  seconds, repeats = tonumber(arguments[3]), work == 'page'
  for number = 0, (repeats and #users or math.min(targets * (shares or #users), MOST_WRITES)) - 1 do
    local user, rest = number % #users, '\r\n'
    if not repeats then
      -- Each user meets each article once, and each packet is emptied before the next is touched.
      local body = work == 'votes' and 'board=main&article=' .. (user + math.floor(number / #users)) % targets + 1
        or 'board=main&packet=' .. math.floor(number / shares) + 1
      rest = 'Content-Length: ' .. #body .. '\r\n\r\n' .. body
    end
    requests[number] = users[user + 1] .. rest
  end
end

function request()
  local number, moment = math.max(sent, 0), now()
  started = sent > 0 and started or moment
  local next_request = requests[repeats and number % (#requests + 1) or number]
  if not next_request or moment - started >= seconds then
    return UNFINISHED
  end
  sent, elapsed = sent + 1, moment - started
  return next_request
end

function done(summary, latency)
  local errors = summary.errors
  local failed = errors.status + errors.connect + errors.read + errors.write + errors.timeout
  print(('RESULT %d %d %f %d'):format(summary.requests, failed, threads[1]:get('elapsed'), latency:percentile(99)))
end
