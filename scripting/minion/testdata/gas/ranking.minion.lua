local x, y = me()
local gaps = {}
for tx, ty in around(8) do
  local _, _, kind = look(tx, ty)
  if kind then
    local gap, i = math.abs(tx - x) + math.abs(ty - y), #gaps
    while i > 0 and gaps[i] >= gap do
      gaps[i + 1] = gaps[i]
      i = i - 1
    end
    gaps[i + 1] = gap
  end
end
local line = "gaps:"
for _, gap in ipairs(gaps) do line = line .. " " .. gap end
print(line)
