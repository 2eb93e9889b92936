local function neighbours(x, y)
  local i, DX, DY = 0, { 0, 1, 0, -1 }, { -1, 0, 1, 0 }
  return function()
    i = i + 1
    if i <= 4 then return x + DX[i], y + DY[i] end
  end
end
local x, y = me()
for nx, ny in neighbours(x, y) do print(nx, ny, (look(nx, ny))) end

local function backward(list)
  return function(items, i) if i > 1 then return i - 1, items[i - 1] end end, list, #list + 1
end
for i, item in backward({ x, y, 7, 8 }) do
  if item == y then break end
  for nx, ny in neighbours(item, i) do print(nx + ny) end
  i = i * 2
  print(i)
end
local function below(limit, n) if n + 1 < limit then return n + 1 end end
for n in below, 3, 0 do print(n) end
local function never_called(each) for a, b in each(1) do print(a.x, b) end end
