local mask = 0
for x, y in around(2) do
  local _, _, kind = look(x, y)
  mask = mask * 2 + (kind and 1 or 0)
end
local changed, count = bit.bxor(mask, memory.mask), 0
memory.mask = mask
while changed ~= 0 do
  changed = bit.band(changed, changed - 1)
  count = count + 1
end
print(count)
