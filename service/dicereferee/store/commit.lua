-- One move, whole or not at all.
local game = KEYS[1]
local id, parent, document, expires_at, publish, channel, announce = unpack(ARGV, 1, 7)

if (redis.call('HGET', game, 'head') or '') ~= parent then
  return 0
end
-- A full Redis refuses only a script's first write, so that one must be the write that takes memory.
redis.call('HSET', game, 'head', id, 'doc', document, unpack(ARGV, 8))
redis.call('EXPIREAT', game, expires_at)
-- The move is stored by now, so a notice that is refused must not fail it.
redis.pcall(publish, channel, announce == '1' and id .. ' ' .. document or '')
return 1
