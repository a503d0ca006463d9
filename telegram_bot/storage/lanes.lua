-- The Redis store's atomic steps. ARGV[1] names the step, and the rest of ARGV are its arguments.
-- Every step replies {its result, when the next lane is due}. The time is '' if no lane has a job.
--
-- KEYS[1] is the prefix of all our keys. Neither it nor KEYS[2] ever exists as a key. While a cluster moves
-- our slot, the old node refuses a script whose keys are missing, and so does the new node if there are two.
-- The script is thus refused as a whole, and never runs on a node that has only some of our keys.
--
-- A lane is a hash with these fields:
--   j<name>  a job that waits, as "<time> <payload>"
--   h<name>  a job that the current claim holds, in the same form
--   token    names the current claim
--   until    nobody may claim the lane before this time
-- The sorted set "due" scores each lane by the time at which it can next be claimed.
-- Times stay the strings that they came as, since Lua would round them when printing.
local docs, lanes, due = KEYS[1] .. 'doc:', KEYS[1] .. 'lane:', KEYS[1] .. 'due'
local cursor = 1

-- The step's next argument.
local function take()
  cursor = cursor + 1
  return ARGV[cursor]
end

-- A document comes as "=<value>". No document comes as "", and becomes false, which is also what GET gives.
local function take_document()
  local marked = take()
  return marked ~= '' and string.sub(marked, 2)
end

-- A stored job's time and payload.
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

-- Calls a command with a list of arguments, 1,000 at a time, since unpack fails above some 8,000.
local function call_with(command, key, list)
  for from = 1, #list, 1000 do redis.call(command, key, unpack(list, from, math.min(from + 999, #list))) end
end

local function next_due()
  return redis.call('ZRANGE', due, '0', '0', 'WITHSCORES')[2] or ''
end

-- Merges a job with the waiting one of the same name: the earlier time and the newer payload are kept.
-- Returns the job to store, or nil if the waiting one stays as it is.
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
  -- The score stays if the job was already due as early, or if the lane is claimed: its release sets one.
  if token or waiting and tonumber((split(waiting))) <= tonumber(at) then return end
  local is_new = redis.call('ZADD', due, 'LT', later(at, rests_until or '0'), lane) == 1
  if is_new and rests_until then redis.call('PERSIST', key) end
end

-- Ends a claim: drops its token and held jobs, and scores the lane by its first waiting job.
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

-- Returns 1, or 0 with nothing changed if the claim has passed on or a document isn't as expected.
local function commit()
  local released, token, rest_until = take(), take(), take()
  local fields, added = {}, {}
  if released ~= '' then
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
  for _, is_newer in ipairs({true, false}) do -- the new jobs, then the claim's jobs to do again
    for _ = 1, tonumber(take()) do
      local lane, name, at, payload = take(), take(), take(), take()
      if lane == released then
        local field = 'j' .. name
        local job = merged(fields[field], at, payload, is_newer)
        if job then fields[field], added[field] = job, job end
      else
        add(lane, name, at, payload, is_newer)
      end
    end
  end
  if released ~= '' then release(released, rest_until, fields, added) end
  return 1
end

-- Returns a list of {lane, 1 if its last claim lapsed, {name, job, name, job, ...}}.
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
    local jobs = {}
    for name, job in pairs(held) do append(jobs, name, job) end
    append(claims, {lane, lapsed, jobs})
  end
  call_with('ZADD', due, scores)
  return claims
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

-- Returns the next cursor, and a page of {key, document, milliseconds to live, a lane's fields}.
-- SCAN runs in the script so that a cluster sends it to the node with our slot.
local function scan()
  local next_cursor, keys = unpack(redis.call('SCAN', take(), 'MATCH', KEYS[1] .. take() .. '*', 'COUNT', '500'))
  local page = {}
  for _, key in ipairs(keys) do
    local document, ttl, fields = false, -1, {}
    if string.sub(key, 1, #docs) == docs then
      document, ttl = redis.call('GET', key), redis.call('PTTL', key)
    elseif string.sub(key, 1, #lanes) == lanes then
      fields = redis.call('HGETALL', key)
    end
    append(page, {key, document, ttl, fields})
  end
  return {next_cursor, page}
end

local function unlink()
  for i = 2, #ARGV do redis.call('UNLINK', KEYS[1] .. ARGV[i]) end
end

local steps = {commit = commit, claim = claim, renew = renew, scan = scan, unlink = unlink}
local result = steps[ARGV[1]]() or 1 -- A nil would cut the reply short.
return {result, next_due()}
