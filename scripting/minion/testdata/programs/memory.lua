memory.ticks = (memory.ticks or 0) + 1
if memory.mood == nil then memory.mood = "calm"
elseif memory.mood == "calm" then memory.mood = "wild"
else memory.mood = nil end
memory.flag = not memory.flag
memory[#memory + 1] = memory.ticks * 3
local sum = 0
for _, n in ipairs(memory) do sum = sum + n end
print(memory.ticks, memory.mood, memory.flag, #memory, sum, memory.never)
