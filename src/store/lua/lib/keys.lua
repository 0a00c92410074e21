-- Every key name. A script's one declared key is its root: `PREFIX{site}` for the site, or `PREFIX{bID}` for a
-- board. It is a hash of settings and counters. All other keys start with it, and so share its cluster slot.
--
-- `keys.roles` is the root and that suffix. Where a suffix has a `*`, `keys.article(id)` puts the id there.
local SUFFIXES = {
  -- Under either root
  call = ':call:*', -- string: the number and reply of a lane's last call, or `mark` (see replicated_writes.rs); expires
  request = ':request:*', -- string: a form's fingerprint and result; expires
  clock = ':clock', -- string: milliseconds that a test has added; debug builds only
  fence = ':backup', -- hash: see formats.lua. In format 1 it was the lease
  lease = ':backup:lease', -- string: the id of the backup or restore that is running; expires
  appearances = ':appearances', -- hash: how a name looks → the first who had it
  snapshot = ':backup:*', -- hash and copies: see snapshot.lua; they expire

  -- Under the site
  limit = ':limit:*', -- string: when an allowance is whole again; or hash: instance → its streams; expires
  slugs = ':slugs', -- hash: slug → board
  plans = ':founding', -- hash: board → the plan of one that is not yet ready
  being_deleted = ':doomed', -- set: deleted boards whose keys are still being removed
  hosts = ':hosts', -- set: people who may create boards
  owner_links = ':owner_links', -- set: hashes of the tokens that can claim the site
  sign_in_names = ':sign_in_names', -- hash: a name's likeness → person
  person = ':person:*', -- hash: name, created_at, created_ms, and password, identity or guest_of
  session = ':session:*', -- string: whose a token's hash is: see sessions.lua; expires
  sessions = ':person:*:sessions', -- sorted set: the hashes of their tokens, by expiry
  devices = ':person:*:devices', -- hash: the hash of each of those tokens → its label and start
  confirmed = ':session:*:confirmed', -- string: its holder has just signed in at the provider again; expires
  identities = ':identities', -- hash: "issuer subject" → person
  former_holders = ':former_holders', -- hash: the SHA-1 of such an identity → who has given it up
  ticket = ':ticket:*', -- string: somebody whom the provider knows, and who has no account yet; expires
  invitation = ':invitation:*', -- string: the invitation of a hash: see site_invitations.lua; expires
  invitation_users = ':invitation:*:users', -- set: who has used it; expires
  open_invitations = ':open_invitations', -- sorted set: those hashes, by their end
  reset = ':reset:*', -- string: the person of a reset link's hash; expires
  imported = ':imported', -- hash: an imported author's name → person
  reserved = ':reserved', -- set: those names' likenesses, which no new account may have
  deleted_accounts = ':leaving', -- hash: deleted account → what is still to be done on the boards
  backups = ':backup:running', -- set: the backups under way, which hold accounts' deletions back; expires
  revoked = ':revoked', -- capped stream: sessions that have ended early

  -- Under a board
  roles = ':roles', -- hash: person → role
  names = ':names', -- hash: person → display name
  joined = ':joined', -- hash: person → joining time in milliseconds
  account_ages = ':account_ages', -- hash: person → when their account was made, in milliseconds
  role_changes = ':role_changes', -- hash: person → the number of the change that last altered their role
  banned = ':banned', -- set: the people whose role is `banned`
  ban_reasons = ':ban_reasons', -- hash: such a person → why
  crew = ':crew', -- set: the people whose role is `cohost` or `panelist`
  unnamed_bans = ':unnamed_bans', -- set: the articles from which their anonymous askers were banned
  unnamed = ':unnamed', -- hash: such an asker → how many of those are theirs
  invitations = ':invitations', -- hash: the token of a co-host's or a judge's link → it, in JSON
  members = ':members', -- list: people in the order in which they joined
  likenesses = ':likenesses', -- hash: a display name's likeness → person
  feed_keys = ':feed_keys', -- hash: person → the secret of their own feed
  schedule = ':schedule', -- sorted set: "kind id" by the millisecond at which it is due: see chores.rs
  changes = ':changes', -- capped stream: what live viewers must be told

  article = ':article:*', -- hash: title, link, content, author, posted_at, views
  voters = ':article:*:voters', -- set of people; deleted when voting closes
  voting = ':voting', -- sorted set: unsealed article by posting time
  unranked = ':unranked', -- hash: article → a count that the rankings do not have yet: see unranked.lua
  voted_blocks = ':voted_blocks', -- hash: person → where to look for their votes: see voters.lua
  links = ':links', -- hash: a link's identity → its unsealed article
  withheld = ':withheld', -- sorted set: article that is pending (0) or hidden (1)
  withheld_articles = ':person:*:withheld', -- set: those of them that bear that person's name
  waiting_edit = ':article:*:edit', -- string: a draft that is to replace its text once approved
  waiting_edits = ':waiting_edits', -- sorted set: the articles that have one, by id
  picture = ':article:*:picture', -- string: a JPEG in Base64
  scores = ':article:*:scores', -- hash: judge → their score, in tenths
  ranking = ':ranking:*', -- sorted sets `hot`, `new`, `top` and `listed`, each with a scope: see rankings.lua
  tagged = ':tagged', -- hash: a listed article's member of the rankings → its tags
  tags = ':tags', -- sorted set: tag by its number of listed articles
  pins = ':pins', -- set: the members of the articles that stay at the head of Hot
  edits = ':edits', -- sorted set: article, or minus a comment, by the number of its last edit, for search to follow
  fingerprints = ':fingerprints', -- set: the rows that have been imported
  imported_comments = ':imported_comments', -- hash: "article id_elsewhere time" → the comment that it became

  comment = ':comment:*', -- hash: article, parent, author, content, posted_at, votes, replies
  comment_voters = ':comment:*:voters', -- set of people
  commented = ':person:*:comments', -- sorted set: their comments, by id
  hidden_comments = ':person:*:hidden_comments', -- set: those of them that a moderator has removed, or their article
  comment_votes = ':person:*:comment_votes', -- set: the comments of others that they have voted for
  listed_comments = ':article:*:comments', -- sorted set: its listed comments, by id
  read_marks = ':person:*:read', -- hash: article → the newest comment on the board when they last read it
  karma = ':karma', -- hash: person → the votes that others have given their comments
  inbox = ':person:*:inbox', -- capped stream: what they are told
  unread = ':unread', -- hash: person → how many of those are new
  told = ':article:*:told', -- sorted set: who has a note of it or its comments, by id
  followers = ':followers:*', -- sorted set: who follows "article ID" or "tag NAME", by id
  followed = ':person:*:follows', -- set: those that they follow
  inbox_work = ':inbox_work', -- list: what is still to be done to many inboxes: see chores/inboxes.lua
  allowances = ':allowances', -- hash: "kind person" → when their allowance is full again

  reports = ':reports', -- sorted set: "article comment" (0 for none) or "packet id", by its first report
  report = ':report:*', -- hash: who has reported that → why
  reported_texts = ':reported_texts', -- hash: what has been reported → its text at each time: see reported_texts.lua
  log = ':log', -- stream: what moderators have done
  activity = ':activity:*', -- hash, for each day in UTC: "kind half-hour" → count

  attachment = ':attachment:*', -- string: a picture for a post or a comment, as a JPEG in Base64
  attachment_uses = ':attachment:*:uses', -- set: the texts that show it: see attachments.lua
  attachments = ':attachments', -- hash: such a picture → who uploaded it, and its size
  attachment_times = ':attachment_times', -- sorted set: the same, by time
  own_attachments = ':person:*:attachments', -- sorted set: theirs, by time
  unused_attachments = ':unused_attachments', -- sorted set: those that no text shows, by the time of their removal

  webhooks = ':webhooks', -- hash: id → its address and how it fares: see outbox.lua
  outbox = ':webhook:*:outbox', -- list: what it is still to be told
  deliveries = ':webhook:*:deliveries', -- list: the latest attempts, newest first

  ledger = ':ledger', -- stream: each movement of points: see ledger.lua
  grants = ':grants', -- list: issues to all members that are still being paid
  wallets = ':wallets', -- hash: person → "balance sent last_entry"
  packet = ':packet:*', -- hash: see packets/send.lua
  shares = ':packet:*:shares', -- list: the amounts not yet taken
  grabs = ':packet:*:grabs', -- list: "person amount time", in the order of the grabs
  takers = ':packet:*:takers', -- hash: person → amount
  invited = ':packet:*:invited', -- set: the only people who may grab
  guesses = ':packet:*:guesses', -- hash: person → their wrong passphrases in a minute
  pinned = ':article:*:packets', -- sorted set: the article's open packets, by id
  recurring_packets = ':recurring_packets', -- hash: id → a packet that the owner sends each day or week
  rains = ':rains', -- sorted set: open packet that falls as rain, by opening time
  open_packets = ':open_packets', -- sorted set: packet by id
  expiries = ':expiries', -- sorted set: open packet by expiry in milliseconds

  look = ':look', -- hash: `about` in Markdown, and `logo` and `backdrop` in Base64
  rolling = ':rolling', -- string: the names that roll on the projector before a draw, one on each line
  details = ':details', -- hash: step → what has been prepared for it, in JSON
  step_articles = ':step:*:articles', -- sorted set: a round's articles, whatever their status, by id
  step_picture = ':step:*:picture', -- string: a JPEG in Base64
  spent = ':step:*:spent', -- hash: person → how many of their votes stand in that round
  judges = ':step:*:judges', -- set of people
  ballots = ':ballots', -- stream: each batch of an event's votes
  scorings = ':scorings', -- stream: each score that a judge has given

  roster = ':roster', -- string: the whole roster in JSON, which only the host's pages read
  claimable_rows = ':seats', -- hash: a row's folded key, and its loose one → its number, secret and display name
  row_changes = ':row_changes', -- hash: row → the number of the change that last altered its cells
  claims = ':claims', -- hash: row → person
  misses = ':misses:*', -- string: wrong guesses at a row; expires
  upload = ':upload:*', -- string: a file that is being previewed, in Base64; expires
  prizes = ':prizes', -- list: each draw in JSON
  candidates = ':prize:*:candidates', -- string: who was in that draw, in JSON
}

-- Redis runs all of a script on each call, so a name is put together only when it is first used.
local function make(keys, name)
  local suffix = assert(SUFFIXES[name], name)
  local star = string.find(suffix, '*', 1, true)
  if star then
    local before = keys.root .. string.sub(suffix, 1, star - 1)
    local after = string.sub(suffix, star + 1)
    keys[name] = function(id)
      return before .. id .. after
    end
  else
    keys[name] = keys.root .. suffix
  end
  return keys[name]
end

local function under(root)
  return setmetatable({ root = root, is_board = string.sub(root, -6) ~= '{site}', under = under }, { __index = make })
end

return under(KEYS[1])
