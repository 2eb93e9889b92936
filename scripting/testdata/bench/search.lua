-- A breadth-first search as a bot would write it.
local steps = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }
local reached = 0
for _ = 1, 10 do
  local queue, seen = { { x = 0, y = 0 } }, {}
  while #queue > 0 do
    local at = table.remove(queue, 1)
    for _, step in ipairs(steps) do
      local x, y = at.x + step[1], at.y + step[2]
      local key = x .. "," .. y
      if math.max(math.abs(x), math.abs(y)) < 25 and not seen[key] then
        seen[key] = true
        reached = reached + 1
        table.insert(queue, { x = x, y = y })
      end
    end
  end
end
print(reached)
