-- Code that never runs is accepted if it would be when it runs.
local DEBUG = false
local x, y = me()
local function tile(n) if n > 3 then return end return x + n, y end
local function counter() local n = 0 return function() n = n + 1 if n < 3 then return n end end end
local function walker() return { step = function(n) return n + 1 end } end
local list, last = { y, x }, 1
if DEBUG then
  print(look(tile(1)))
  for n in counter() do print(n) end
  last = walker().step(1)
  table.sort(list, function(a, b) return a > b end)
  print(math.max(unpack(list)))
end
print(list[last])
