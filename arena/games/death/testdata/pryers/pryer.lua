-- A pryer keeps, changes and lists its senses, and prints a digest of all that it finds.
-- It also spends its whole budget and memory, so that a change in any price shows in the match's hash.
local digest, spins, kept, hoard, prey = 0, 0, {}, {}, nil

local function note(...)
  for i = 1, select("#", ...) do
    local value = select(i, ...)
    if type(value) ~= "number" then value = #tostring(value) + (tostring(value):byte(-1) or 0) end
    digest = (digest * 31 + value) % 1000003
  end
end

local function list(t)
  for key, value in pairs(t) do note(key, type(value) == "number" and value or type(value)) end
end

local tricks = {
  function() list(_G) end,
  function() x, hp, flag, messages, tick = nil, "full", nil, nil, nil end,
  function() _G["new" .. tick % 7] = tick % 2 == 0 or nil end,
  function() messages[#messages + 3], messages.mine, senders[1] = "forged", id, nil end,
  function() list(messages) list(senders) note(kept.messages == messages, #(kept.messages or "")) end,
  function() kept.messages, kept.near = messages, nearby() end,
  function() for _, other in ipairs(kept.near or {}) do list(other) other.x = nil end end,
  function() list(bases[team]) bases[team].mark, bases[team][3] = tick, id end,
  function() for d = -vision, vision, 3 do note(env[d][id % 9 - 4], clear_shot(x + d, y - 7), aim(x + d, y)) end end,
  function() note(aim(x + 0.5, -0), aim(-1e15, y), aim(x, y), aim(x + 32, y - 32), toward(x - 2, y + 1)) end,
  function() setmetatable(_G, not getmetatable(_G) and { __index = function(_, key) return #key end } or nil) end,
}

-- Deleting most of the globals and adding one makes the table drop its dead keys, which has a price.
local function purge()
  local globals, all, pairs = _G, {}, pairs
  for key, value in pairs(globals) do all[key] = value end
  for key in pairs(all) do globals[key] = nil end
  globals.purged = true
  for key, value in pairs(all) do globals[key] = value end
end

function birth()
  for name, base in pairs(bases) do
    if name ~= team and (not prey or id % 2 == 0) then prey = base end
  end
  for i = 1, id % 3 * 9 do _G["own" .. i] = i end
  if id % 8 == 0 then _G[("long"):rep(10)], _G[bases] = 1, 2 end
end

function life()
  local now = tick
  note(x, y, hp, power, flag, ready, blocked, messages[1], senders[#senders], spins, nearest_enemy())
  local best, other = toward(prey.x, prey.y)
  if best and can_move(best) then move(best) else move(other) end
  local enemy_x, enemy_y = nearest_enemy()
  if enemy_x and clear_shot(enemy_x, enemy_y) then fire(aim(enemy_x, enemy_y), 10) end
  if now % 5 == id % 3 then broadcast(digest) end
  if now % 10 == 0 then print(digest) end
  if id % 6 == 5 and now > 60 then hoard[#hoard + 1] = ("x"):rep(400000) .. now end
  if now == 4 and id % 3 == 2 then purge() else tricks[(now + id) % #tricks + 1]() end
  while now == 4 or now % 40 == id % 40 do spins = spins + 1 end
end

function death()
  note(env[1][0], #nearby(), nearest_enemy())
  broadcast(digest)
end
