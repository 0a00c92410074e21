-- Ends the session of a token, the one of a person's that has an id, or all of a person's.
-- In: token_hash; or person, and perhaps id (the start of a token's hash).
local call = require('call')
local sessions = require('sessions')

return call.once(function(input)
  if input.token_hash then
    sessions.finish(input.token_hash)
  else
    sessions.finish_all(input.person, function(token_hash)
      return input.id and string.sub(token_hash, 1, #input.id) ~= input.id
    end)
  end
  return true
end)
