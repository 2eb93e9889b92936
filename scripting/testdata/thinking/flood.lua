-- a flood fill with string keys, a queue of points, and a count by pairs
local function key(x, y) return x .. "," .. y end
local STEPS = { up = { x = 0, y = -1 }, down = { x = 0, y = 1 }, left = { x = -1, y = 0 }, right = { x = 1, y = 0 } }
function work()
  local seen, queue, head = { [key(1, 1)] = 0 }, { { x = 1, y = 1 } }, 1
  while queue[head] do
    local at = queue[head]
    head = head + 1
    for _, step in pairs(STEPS) do
      local x, y = at.x + step.x, at.y + step.y
      if x > 0 and y > 0 and x <= 50 and y <= 50 and (x * 3 + y * 5) % 11 ~= 0 and not seen[key(x, y)] then
        seen[key(x, y)] = seen[key(at.x, at.y)] + 1
        table.insert(queue, { x = x, y = y })
      end
    end
  end
  local total = 0
  for _, steps in pairs(seen) do total = total + steps end
  return total
end
