local x, y = me()
local function clamp(n, low, high)
  if n < low then return low end
  if n > high then return high end
  return n
end
local function some(n)
  if n == 0 then return end
  if n == 1 then return x end
  return x, y
end
local list = { 5, 6 }
table.insert(list, 1, clamp(x, 0, 7))
table.insert(list, clamp(y, 0, 8))
table.insert(list, #list + 1, 9)
print(table.concat(list, ","), table.remove(list, 2), (table.remove(list, 9)), (table.remove(list, 0)), #list)
for n = 0, 2 do
  print(math.max(3, some(n)), #{ some(n) }, (some(n)))
  print(some(n))
end
