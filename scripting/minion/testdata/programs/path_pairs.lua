local sx, sy = me()
local function key(x, y) return y * 64 + x end
local queue, head, dist = { { sx, sy } }, 1, { [key(sx, sy)] = 0 }
local found
while head <= #queue and not found do
  local cx, cy = queue[head][1], queue[head][2]
  head = head + 1
  for _, d in ipairs { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } } do
    local nx, ny = cx + d[1], cy + d[2]
    if not dist[key(nx, ny)] then
      local terrain, _, kind, _, _, owner = look(nx, ny)
      dist[key(nx, ny)] = dist[key(cx, cy)] + 1
      if kind and owner == "rival" then found = { x = nx, y = ny } break end
      if terrain ~= MOUNTAIN and not kind then queue[#queue + 1] = { nx, ny } end
    end
  end
end
print(found and found.x, found and dist[key(found.x, found.y)])
