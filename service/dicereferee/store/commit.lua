-- One move, whole or not at all. KEYS: the game's hash and its history list.
local game, history = KEYS[1], KEYS[2]
local id, parent, document, seat, receipt, lifetime, ring, slot, snapshot = unpack(ARGV, 1, 9)

-- Look for this commit before comparing: after a lost reply, the opponent may have moved since.
local head, earlier, place = unpack(redis.call('HMGET', game, 'head', 'c:' .. id, 'n:' .. seat))
if earlier then
  return earlier == receipt and 1 or 0
end
if (head or '') ~= parent then
  return 0
end

-- Each seat's receipts sit in a ring, so the newest pushes out the oldest.
place = ((tonumber(place) or 0) + 1) % ring
local marker = 'r:' .. seat .. ':' .. place
local oldest = redis.call('HGET', game, marker)

-- A full Redis refuses only a script's first write, so that one must be a write that takes memory.
redis.call('HSET', game, 'head', id, 'doc', document, 'c:' .. id, receipt, 'n:' .. seat, place, marker, id)
if oldest then
  redis.call('HDEL', game, 'c:' .. oldest)
end
if slot ~= '' then
  redis.call('HSET', game, 's:' .. slot, snapshot)
end
if #ARGV > 9 then
  redis.call('RPUSH', history, unpack(ARGV, 10))
end
redis.call('EXPIRE', game, lifetime)
redis.call('EXPIRE', history, lifetime)
redis.call('PUBLISH', game, document)
return 1
