local x = me()
local function rounds(first, last, step)
  local n = 0
  for _ = first, last, step do n = n + 1 end
  return n
end
print(rounds(0, 1, 0.1), rounds(1, 0, -0.1), rounds(0, 2, 0.2), rounds(0, 0.3, 0.1), rounds(0.1, 3, 1), rounds(1, 0, 0.1))
print(rounds(0, 2 * math.pi, math.pi / 4), rounds(x, 1, -3), rounds(1, x / 4, 0.5), rounds(x, x, -x))
for share = 0, 1, 0.1 do print(math.floor(share * 100 + 0.5)) end
for i = x, 1, -2.5 do
  local i = i * 2
  print(i)
end
for i = 1, 3 do
  print(i)
  i = i * 10
  print(i)
end
local limit = 3
for i = 1, limit do limit = limit + i end
print(limit)
