local count
for _ = 1, 2 do
  local prime = {}
  for i = 1, 20000 do prime[i] = true end
  count = 0
  for i = 2, 19999 do
    if prime[i] then
      count = count + 1
      for j = i + i, 19999, i do prime[j] = false end
    end
  end
end
print(count)
