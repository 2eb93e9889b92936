local sum = 0
local function add(n) sum = sum + n end
for i = 1, 100000 do pcall(add, i) end
print(sum)
