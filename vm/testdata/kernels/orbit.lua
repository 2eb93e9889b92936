local x, y, right = 1, 0, 0
for _ = 1, 3000000 do
  x = x - y / 100
  y = y + x * 0.01
  if x >= 0 then right = right + 1 end
end
print(math.floor(right / 10000))
