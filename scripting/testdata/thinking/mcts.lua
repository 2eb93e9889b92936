-- random playouts from deep copies of a state
local function copy(t) local c = {} for k, v in pairs(t) do c[k] = type(v) == "table" and copy(v) or v end return c end
local MOVES = { "up", "down", "left", "right" }
local D = { up = {0,-1}, down = {0,1}, left = {-1,0}, right = {1,0} }
local seed = 1
local function rnd(n) seed = (seed * 1103515245 + 12345) % 2147483648 return seed % n + 1 end
function work()
  local root = { me = { x = 5, y = 5, hp = 30 }, foe = { x = 12, y = 9, hp = 30 }, turn = 0 }
  local wins = {}
  for sim = 1, 300 do
    local s, first = copy(root)
    for d = 1, 30 do
      local m = MOVES[rnd(4)] first = first or m
      s.me.x, s.me.y = s.me.x + D[m][1], s.me.y + D[m][2]
      if math.abs(s.me.x - s.foe.x) + math.abs(s.me.y - s.foe.y) < 3 then s.foe.hp = s.foe.hp - 5 end
      s.me, s.foe, s.turn = s.foe, s.me, s.turn + 1
    end
    wins[first] = (wins[first] or 0) + s.me.hp - s.foe.hp
  end
  return wins.up
end
