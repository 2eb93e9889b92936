local DIRS = { { dx = 0, dy = -1 }, { dx = 0, dy = 1 }, { dx = -1, dy = 0 }, { dx = 1, dy = 0 } }

local function findPath(sx, sy, gx, gy)
  local queue = { { x = sx, y = sy, steps = 0 } }
  local visited = {}
  visited[sy * 64 + sx] = true
  while #queue > 0 do
    local node = table.remove(queue, 1)
    if node.x == gx and node.y == gy then return node end
    for _, d in ipairs(DIRS) do
      local nx, ny = node.x + d.dx, node.y + d.dy
      if not visited[ny * 64 + nx] and node.steps < 7 and look(nx, ny) ~= MOUNTAIN then
        visited[ny * 64 + nx] = true
        table.insert(queue, { x = nx, y = ny, steps = node.steps + 1, parent = node })
      end
    end
  end
  return nil
end

local x, y = me()
local node, path = findPath(x, y, 13, 18), {}
while node do
  table.insert(path, 1, node.x .. "," .. node.y)
  node = node.parent
end
print(table.concat(path, " > "), findPath(x, y, 40, 40) == nil)
