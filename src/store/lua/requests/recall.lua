-- In: person, request. Out: { its first result }, or {} if it has not been carried out. Refuses: request_conflict.
local call = require('call')
local requests = require('requests')

return call.plain(function(input)
  local result, refused = requests.once(input.person, input.request, function() end)
  if refused then
    return nil, refused
  end
  return { result }
end)
