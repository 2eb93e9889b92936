-- breadth-first search with the table library, on a grid that counts from 0
function work()
  local grid = {}
  for y = 0, 59 do grid[y] = {} for x = 0, 59 do grid[y][x] = (x * 7 + y * 3) % 13 == 0 and "#" or "." end end
  local dist, q, n = {}, { { 1, 1 } }, 0
  for y = 0, 59 do dist[y] = {} end
  dist[1][1] = 0
  while #q > 0 do
    local x, y = unpack(table.remove(q, 1))
    for _, d in ipairs({ { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }) do
      local nx, ny = x + d[1], y + d[2]
      if grid[ny] and grid[ny][nx] == "." and dist[ny][nx] == nil then
        dist[ny][nx] = dist[y][x] + 1
        table.insert(q, { nx, ny }) n = n + 1
      end
    end
  end
  return n
end
