-- Nothing that would fault may be moved ahead of the test that guards it.
local x = me()
local zero, missing, nowhere = x - 10, memory.missing, x > 50 and { 1 } or nil
for i = 1, 3 do
  if zero ~= 0 then print(x / zero, x % zero) end
  if missing then print(missing + 1) end
  if nowhere then print(nowhere[1], #nowhere) end
  if zero > 0 then print(look(zero - 1, 0)) end
  print(i)
end
for _ = 1, zero do print(x / zero, missing * 2) end
while missing do print(missing % 3) end
