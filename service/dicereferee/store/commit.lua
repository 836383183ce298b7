-- One move, whole or not at all. The names of the parts to delete come first, and then each other's name and value.
local game = KEYS[1]
local id, parent, document, expires_at, publish, channel, announce, deleted = unpack(ARGV, 1, 8)

if (redis.call('HGET', game, 'head') or '') ~= parent then
  return 0
end
-- A full Redis refuses only a script's first write, so that one must be the write that takes memory.
redis.call('HSET', game, 'head', id, 'doc', document, unpack(ARGV, 9 + deleted))
if deleted ~= '0' then
  redis.call('HDEL', game, unpack(ARGV, 9, 8 + deleted))
end
if expires_at == '' then
  redis.call('PERSIST', game)
else
  redis.call('EXPIREAT', game, expires_at)
end
-- The move is stored by now, so a notice that is refused must not fail it.
redis.pcall(publish, channel, announce == '1' and id .. ' ' .. document or '')
return 1
