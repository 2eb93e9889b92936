local x, y = me()
local fx, fy = 0, 0
for tx, ty in around(4) do
  local _, fog, kind, id = look(tx, ty)
  if kind and (tx ~= x or ty ~= y) then
    local dx, dy = tx - x, ty - y
    local d = math.sqrt(dx * dx + dy * dy)
    local w = id == master() and 1 or -2
    fx, fy = fx + w * dx / d, fy + w * dy / d
  end
end
local function sign(v) return v > 0 and 1 or v < 0 and -1 or 0 end
local function round(v) return math.floor(v + 0.5) end
print(sign(fx), sign(fy), round(fx * 10), round(fy * 10))
