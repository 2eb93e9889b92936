local x = me()
memory.tick = (memory.tick or 0) + 1
table.insert(memory, x * memory.tick % 7)
if #memory > 3 then table.remove(memory, 1) end
local sum = 0
for _, value in ipairs(memory) do sum = sum + value end
print(#memory, sum, table.concat(memory, "+"))
