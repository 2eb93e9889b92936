-- A tile is (y + 1) * 32 + x + 1, which leaves room for a wall all round.
-- memory[tile] is the next tile on the way, and memory[WALLS + tile] marks one to keep off.
local WALLS = 512
local x, y = me()
local here = (y + 1) * 32 + x + 1
local is_stale = false

local function scan(column)
  for row = 0, 9 do
    local _, _, kind, _, _, owner = look(column, row)
    if kind == WOLF and owner ~= master() then
      for tx, ty in around(1, column, row) do memory[WALLS + (ty + 1) * 32 + tx + 1] = 1 end
      is_stale = true
    end
  end
end

memory.left, memory.right = memory.left or x + 1, memory.right or x
while memory.left > math.max(x - 10, 0) do
  memory.left = memory.left - 1
  scan(memory.left)
end
while memory.right < math.min(x + 10, 16) do
  memory.right = memory.right + 1
  scan(memory.right)
end

if is_stale or not memory[here] then
  local goal = (memory.y + 1) * 32 + memory.x + 1
  local queue, seen, head, tail = { goal }, {}, 1, 1
  for i = 0, 18 do seen[i], seen[352 + i] = true, true end
  for i = 32, 320, 32 do seen[i], seen[i + 18] = true, true end
  local function visit(tile, from)
    if seen[tile] then return end
    seen[tile] = true
    if memory[WALLS + tile] then return end
    memory[tile] = from
    tail = tail + 1
    queue[tail] = tile
  end
  while not seen[here] do
    local from = queue[head]
    head = head + 1
    visit(from - 1, from)
    visit(from + 1, from)
    visit(from - 32, from)
    visit(from + 32, from)
  end
end
move_to(memory[here] % 32 - 1, math.floor(memory[here] / 32) - 1)
