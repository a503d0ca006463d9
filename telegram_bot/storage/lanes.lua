-- The Redis store's atomic steps. KEYS[1] is the key prefix, ARGV[1] names the step.
-- No key is named just so. A cluster therefore refuses the whole script while the slot is being moved,
-- where it would otherwise stop halfway, at the first key that has gone.
-- A lane is a hash: "j<name>" is a waiting job, "h<name>" a claimed one, each as "<at> <payload>";
-- "token" names the claim, and nobody may claim before "until". The set "due" scores the lanes by time.
-- Times stay the strings that they came as, since Lua would round them when printing.
local docs, lanes, due = KEYS[1] .. 'doc:', KEYS[1] .. 'lane:', KEYS[1] .. 'due'
local cursor = 1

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

local function append(list, a, b)
  list[#list + 1] = a
  list[#list + 1] = b
end

-- One call for many arguments, in pieces, since unpack takes some 8,000 at most.
local function call_with(command, key, list)
  for from = 1, #list, 1000 do redis.call(command, key, unpack(list, from, math.min(from + 999, #list))) end
end

local function next_due()
  return redis.call('ZRANGE', due, '0', '0', 'WITHSCORES')[2] or ''
end

-- Returns the job to store, or nil if the one that waits stays as it is.
local function merged(waiting, at, payload, is_newer)
  if not waiting then return at .. ' ' .. payload end
  local old_at, old_payload = split(waiting)
  local job = earlier(at, old_at) .. ' ' .. (is_newer and payload or old_payload)
  return job ~= waiting and job or nil
end

local function add(lane, name, at, payload, is_newer)
  local key = lanes .. lane
  local waiting, rests_until, token = unpack(redis.call('HMGET', key, 'j' .. name, 'until', 'token'))
  local job = merged(waiting, at, payload, is_newer)
  if not job then return end
  redis.call('HSET', key, 'j' .. name, job)
  -- A claimed lane gets its score when it is released.
  if token or waiting and tonumber((split(waiting))) <= tonumber(at) then return end
  local is_new = redis.call('ZADD', due, 'LT', later(at, rests_until or '0'), lane) == 1
  if is_new and rests_until then redis.call('PERSIST', key) end
end

-- `fields` is the lane's hash, and `added` has the jobs that this commit adds to it.
local function release(lane, rest_until, fields, added)
  local key, done, changes, first = lanes .. lane, {}, {'until', rest_until}, nil
  for field, job in pairs(added) do append(changes, field, job) end
  for field, value in pairs(fields) do
    local kind = string.sub(field, 1, 1)
    if kind == 'j' then first = earlier(split(value), first or '1e99')
    elseif kind ~= 'u' then append(done, field) end
  end
  if first or tonumber(rest_until) > 0 then
    call_with('HDEL', key, done)
    call_with('HSET', key, changes)
    if not first then redis.call('EXPIRE', key, '60') end
  else
    redis.call('DEL', key)
  end
  if first then redis.call('ZADD', due, later(first, rest_until), lane) else redis.call('ZREM', due, lane) end
end

local function commit()
  local released, token, rest_until = take(), take(), take()
  local fields, added, has_lanes = {}, {}, released ~= ''
  if has_lanes then
    local found = redis.call('HGETALL', lanes .. released)
    for i = 1, #found, 2 do fields[found[i]] = found[i + 1] end
    if fields.token ~= token then return 0 end
  end
  for _ = 1, tonumber(take()) do
    if redis.call('GET', docs .. take()) ~= take_document() then return 0 end
  end
  for _ = 1, tonumber(take()) do
    local key, value, ttl = docs .. take(), take_document(), take()
    if not value then redis.call('DEL', key)
    elseif ttl == '' then redis.call('SET', key, value)
    else redis.call('SET', key, value, 'PX', ttl) end
  end
  for batch = 1, 2 do -- the new jobs, then those to do again
    for _ = 1, tonumber(take()) do
      local lane, name, at, payload = take(), take(), take(), take()
      has_lanes = true
      if lane == released then
        local field = 'j' .. name
        local job = merged(fields[field], at, payload, batch == 1)
        if job then fields[field], added[field] = job, job end
      else
        add(lane, name, at, payload, batch == 1)
      end
    end
  end
  if released ~= '' then release(released, rest_until, fields, added) end
  return has_lanes and next_due() or 1
end

local function claim()
  local now, lease, token, limit = take(), take(), take(), take()
  local claims, scores = {}, {}
  for _, lane in ipairs(redis.call('ZRANGEBYSCORE', due, '-inf', now, 'LIMIT', '0', limit)) do
    local key, held, ripe, changes, lapsed = lanes .. lane, {}, {}, {'token', token, 'until', lease}, 0
    local fields = redis.call('HGETALL', key)
    for i = 1, #fields, 2 do
      local kind, name, job = string.sub(fields[i], 1, 1), string.sub(fields[i], 2), fields[i + 1]
      if kind == 't' then lapsed = 1
      elseif kind == 'h' then held[name] = held[name] or job
      elseif kind == 'j' and tonumber((split(job))) <= tonumber(now) then
        held[name] = job
        append(ripe, fields[i])
        append(changes, 'h' .. name, job)
      end
    end
    call_with('HDEL', key, ripe)
    call_with('HSET', key, changes)
    append(scores, lease, lane)
    local found = {lane, lapsed}
    for name, job in pairs(held) do append(found, name, job) end
    append(claims, found)
  end
  call_with('ZADD', due, scores)
  return {claims, next_due()}
end

local function renew()
  local lease = take()
  for _ = 1, tonumber(take()) do
    local lane, token = take(), take()
    if redis.call('HGET', lanes .. lane, 'token') == token then
      redis.call('HSET', lanes .. lane, 'until', lease)
      redis.call('ZADD', due, lease, lane)
    end
  end
end

-- One page of keys with their contents. A bare SCAN names no key, so any node of a cluster would answer it.
local function scan()
  local page, found = redis.call('SCAN', take(), 'MATCH', KEYS[1] .. take() .. '*', 'COUNT', '500'), {}
  for _, key in ipairs(page[2]) do
    if string.sub(key, 1, #docs) == docs then
      append(found, {key, redis.call('GET', key), redis.call('PTTL', key)})
    else
      append(found, {key, string.sub(key, 1, #lanes) == lanes and redis.call('HGETALL', key)})
    end
  end
  return {page[1], found}
end

local function unlink()
  for i = 2, #ARGV do redis.call('UNLINK', KEYS[1] .. ARGV[i]) end
end

return ({commit = commit, claim = claim, renew = renew, scan = scan, unlink = unlink})[ARGV[1]]()
