local list, seed = {}, 1
for i = 1, 4000 do
  seed = seed * 75 % 65537
  list[i] = seed
end
for i = 2, 4000 do
  local value, j = list[i], i
  while j > 1 do
    local before = list[j - 1]
    if before < value then break end
    list[j], j = before, j - 1
  end
  list[j] = value
end
print(list[2001])
