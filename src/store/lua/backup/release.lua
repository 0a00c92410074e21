-- Frees the copies of keys that have been read, so that a backup needs little memory at any one time.
-- In: id. The keys' suffixes follow in ARGV. Refuses: changed_meanwhile, as the copies may then have gone
-- before they were read.
local call = require('call')
local keys = require('keys')
local snapshot = require('snapshot')

return call.in_any_format(snapshot.guarding(function(input)
  for index = 2, #ARGV do
    redis.call('UNLINK', snapshot.copy(input.id, keys.root .. ARGV[index]))
  end
  return true
end))
