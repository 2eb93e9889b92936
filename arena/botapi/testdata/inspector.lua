-- Prints all that a game gives it, and what each function makes of good and bad arguments. It plays any game.
local library = {}
for name in ("_G string table math coroutine os package debug"):gmatch("%S+") do library[name] = true end

local function show(value)
  if type(value) ~= "table" then return tostring(value) end
  local parts = {}
  for key, item in pairs(value) do
    if not library[key] then parts[#parts + 1] = tostring(key) .. "=" .. show(item) end
  end
  return "{" .. table.concat(parts, ",") .. "}"
end

-- A log cuts long lines, so only their sums are printed.
local function sum(text)
  local total = 0
  for i = 1, #text do total = (total * 31 + text:byte(i)) % 16777213 end
  return total
end

local cases = {
  {}, { "up" }, { "NE" }, { "back" }, { "upp" }, { false }, { 3, 4 }, { "3", "4.5" }, { -1, 0 }, { 0 / 0, 1 }, { 1, {} },
  { 1e16, 1 }, { ("1"):rep(70), 1 }, { 1, 2, "red" }, { 1, 2, 3, 4, "#12345" }, { "vision" }, { ("x"):rep(300) },
  { { x = 1, y = 1 }, { x = 3, y = 4 } }, { { x = 1, y = 0 / 0 }, { x = 1 } }, { { x = 1, y = 1 }, { x = 1 } },
  { "wolf", "up", "missing" }, { "wolf", "up", "idle", { 1, 2 } }, { "cat", "up", "idle", { 1, x = 2 } },
  { "cat", "up", "idle", { {} } }, { "cat", "up", "idle", 1.5 }, { "cat", "up", "idle", true },
}
local names = "move punch push summon attack pick_up drop throw gather scan wait fire broadcast setting toward aim "
  .. "can_move clear_shot nearby nearest_enemy tile step_to explore distance line text"

local turn = 0
local function report(world)
  turn = turn + 1
  local said, case = { show(world), turn == 1 and show(_G) or "" }, cases[turn % #cases + 1]
  for name in names:gmatch("%S+") do
    for _, owner in ipairs({ _G, world, draw }) do
      local f = owner[name]
      if f then said[#said + 1] = show({ pcall(function() return (f(unpack(case))), f(unpack(case)) end) }) end
    end
  end
  print(sum(table.concat(said)))
end

local function wander(world)
  report(world)
  local wrong = { 1, "up", {}, { 1 }, { x = move(nil) }, { [99] = false }, move(nil) }
  if turn <= #wrong then return wrong[turn] end
  local me = world.me or world.units[1]
  if world.explore then return move((world.explore())) end
  if world.me then return move((world.step_to(world.width / 2, world.height / 2))) end
  return me and { [me.id] = move((world.step_to(me, world.nodes[1]))), [2] = attack() }
end

function get_actions(world) return wander(world) end

if not bases then
  function tick(world) return wander(world) end
end

function life()
  report({ x, y, hp, power, flag, ready, blocked, tick, messages, senders, env[0][1], env[1][99], env.x[0], env[-2][2] })
  move((toward(width / 2, height / 2)))
end
