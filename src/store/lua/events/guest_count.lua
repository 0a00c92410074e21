-- Out: how many members it has, without its hosts.
local board = require('board')
local call = require('call')

return call.plain(board.guest_count)
