-- The Redis store's atomic steps. ARGV[1] is the key prefix, ARGV[2] names the step.
-- A lane is a hash: "j<name>" is a waiting job, "h<name>" a claimed one, each as "<at> <payload>";
-- "token" names the claim, and nobody may claim before "until". The set "due" scores the lanes by time.
-- Times stay the strings that they came as, since Lua would round them when printing.
local prefix, due = ARGV[1], ARGV[1] .. 'due'
local cursor = 2

local function take()
  cursor = cursor + 1
  return ARGV[cursor]
end

-- A document comes as "=<value>", or as "" for none, which becomes false, as from GET.
local function take_document()
  local marked = take()
  return marked ~= '' and string.sub(marked, 2)
end

local function split(job)
  local space = string.find(job, ' ', 1, true)
  return string.sub(job, 1, space - 1), string.sub(job, space + 1)
end

local function earlier(a, b) return tonumber(a) < tonumber(b) and a or b end
local function later(a, b) return tonumber(a) > tonumber(b) and a or b end

local function add(lane, name, at, payload, is_newer)
  local key = prefix .. 'lane:' .. lane
  local found = redis.call('HMGET', key, 'j' .. name, 'until')
  if found[1] then
    local old_at, old_payload = split(found[1])
    at = earlier(at, old_at)
    payload = is_newer and payload or old_payload
    if found[1] == at .. ' ' .. payload then return end
  end
  redis.call('HSET', key, 'j' .. name, at .. ' ' .. payload)
  if found[2] then redis.call('PERSIST', key) end
  redis.call('ZADD', due, 'LT', later(at, found[2] or '0'), lane)
end

local function release(lane, rest_until)
  local key, first = prefix .. 'lane:' .. lane, nil
  local fields = redis.call('HGETALL', key)
  for i = 1, #fields, 2 do
    local kind = string.sub(fields[i], 1, 1)
    if kind == 'j' then
      first = earlier(split(fields[i + 1]), first or '1e99')
    elseif kind ~= 'u' then
      redis.call('HDEL', key, fields[i])
    end
  end
  if first then
    redis.call('HSET', key, 'until', rest_until)
    redis.call('ZADD', due, later(first, rest_until), lane)
  else
    redis.call('DEL', key)
    redis.call('ZREM', due, lane)
    if tonumber(rest_until) > 0 then
      redis.call('HSET', key, 'until', rest_until)
      redis.call('EXPIRE', key, 60)
    end
  end
end

local function next_due()
  return redis.call('ZRANGE', due, 0, 0, 'WITHSCORES')[2] or ''
end

local function commit()
  local lane, token, rest_until = take(), take(), take()
  if lane ~= '' and redis.call('HGET', prefix .. 'lane:' .. lane, 'token') ~= token then return 0 end
  for _ = 1, tonumber(take()) do
    local key, expected = take(), take_document()
    if redis.call('GET', prefix .. 'doc:' .. key) ~= expected then return 0 end
  end
  for _ = 1, tonumber(take()) do
    local key, value, ttl = prefix .. 'doc:' .. take(), take_document(), take()
    if not value then redis.call('DEL', key)
    elseif ttl == '' then redis.call('SET', key, value)
    else redis.call('SET', key, value, 'PX', ttl) end
  end
  for _, is_newer in ipairs({true, false}) do
    for _ = 1, tonumber(take()) do add(take(), take(), take(), take(), is_newer) end
  end
  if lane ~= '' then release(lane, rest_until) end
  return {next_due()}
end

local function claim()
  local now, lease, token, limit = take(), take(), take(), take()
  local claims = {}
  for _, lane in ipairs(redis.call('ZRANGEBYSCORE', due, '-inf', now, 'LIMIT', 0, limit)) do
    local key, held, ripe, lapsed = prefix .. 'lane:' .. lane, {}, {}, 0
    local fields = redis.call('HGETALL', key)
    for i = 1, #fields, 2 do
      local kind, name, job = string.sub(fields[i], 1, 1), string.sub(fields[i], 2), fields[i + 1]
      if kind == 't' then lapsed = 1
      elseif kind == 'h' then held[name] = job
      elseif kind == 'j' and tonumber((split(job))) <= tonumber(now) then ripe[name] = job end
    end
    for name, job in pairs(ripe) do
      held[name] = job
      redis.call('HDEL', key, 'j' .. name)
      redis.call('HSET', key, 'h' .. name, job)
    end
    redis.call('HSET', key, 'token', token, 'until', lease)
    redis.call('ZADD', due, lease, lane)
    local found = {lane, lapsed}
    for name, job in pairs(held) do
      table.insert(found, name)
      table.insert(found, job)
    end
    table.insert(claims, found)
  end
  return {claims, next_due()}
end

local function renew()
  local lease = take()
  for _ = 1, tonumber(take()) do
    local lane, token = take(), take()
    if redis.call('HGET', prefix .. 'lane:' .. lane, 'token') == token then
      redis.call('HSET', prefix .. 'lane:' .. lane, 'until', lease)
      redis.call('ZADD', due, lease, lane)
    end
  end
end

return ({commit = commit, claim = claim, renew = renew})[ARGV[2]]()
