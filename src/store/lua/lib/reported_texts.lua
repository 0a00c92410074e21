-- What a text was each time that it was reported, so that its author cannot put it out of the moderators' sight.
-- A record is { author, versions }, and a version { title, link, content }.
local attachments = require('attachments')
local bulk = require('bulk')
local keys = require('keys')

local MOST_VERSIONS = 10

local reported_texts = {}

local function load(subject)
  local stored = redis.call('HGET', keys.reported_texts, subject)
  return stored and cmsgpack.unpack(stored) or { versions = {} }
end

function reported_texts.versions(subject)
  return load(subject).versions
end

-- `key` is the hash of an article or a comment.
function reported_texts.present(key)
  return bulk.record(key, {}, { 'author', 'title', 'link', 'content' })
end

function reported_texts.are_equal(one, other)
  return one.title == other.title and one.link == other.link and one.content == other.content
end

function reported_texts.keep(subject, key)
  local record = load(subject)
  local text = reported_texts.present(key)
  for _, version in ipairs(record.versions) do
    if reported_texts.are_equal(version, text) then
      return
    end
  end
  record.author = text.author
  if #record.versions == MOST_VERSIONS then
    attachments.release('report ' .. subject, table.remove(record.versions).content)
  end
  table.insert(record.versions, text)
  redis.call('HSET', keys.reported_texts, subject, cmsgpack.pack(record))
  attachments.use('report ' .. subject, text.content)
end

function reported_texts.forget(subject)
  for _, version in ipairs(load(subject).versions) do
    attachments.release('report ' .. subject, version.content)
  end
  redis.call('HDEL', keys.reported_texts, subject)
end

function reported_texts.forget_those_by(person)
  for _, subject in ipairs(redis.call('HKEYS', keys.reported_texts)) do
    if load(subject).author == person then
      reported_texts.forget(subject)
    end
  end
end

return reported_texts
