-- A guest who has only a nickname is signing out, and can never come back. They stop being a member, so that
-- no tip, issue or prize goes to them. A guest with a row of the roster stays one.
-- In: the guest. Changes: people.
local board = require('board')
local call = require('call')
local keys = require('keys')

local function has_a_row(person)
  for _, claimant in ipairs(redis.call('HVALS', keys.claims)) do
    if claimant == person then
      return true
    end
  end
  return false
end

return call.plain(function(person)
  local is_active_member = not board.refusal(board.role(person), 'members')
  if is_active_member and not has_a_row(person) then
    board.set_role(person, nil)
  end
  return true
end)
