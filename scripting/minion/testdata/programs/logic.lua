local x, y = me()
local none
local no, yes = x > y, x < y
print(none, no, yes, not none, not no, not 0, not "")
print(none and 1, no and 1, yes and 1, none or 2, no or 2, x or 2, no or none, none or no)
print(yes and "a" or "b", no and "a" or "b", yes and none or "c", (no or yes) and x, no and x or none and y)
local mixed
for i = 1, 8 do
  if i == 1 then mixed = 0
  elseif i == 2 then mixed = false
  elseif i == 3 then mixed = "false"
  elseif i == 4 then mixed = nil
  elseif i == 5 then mixed = "0"
  elseif i == 6 then mixed = true
  elseif i == 7 then mixed = 1.5
  else mixed = 1 end
  print(mixed, not mixed, mixed == 0, mixed == false, mixed == "false", mixed == nil, mixed == "0", mixed == true,
    mixed == 1, mixed == x - 9, mixed == no, mixed == tostring(no))
end
local gap = yes and x
if gap then print(gap + 1) end
local a, b, c = 1, 2
a, b = b, a
print(a, b, c)
a, b, c = b, a + b, a
print(a, b, c)
local n = 0
repeat local twice = n * 2; n = n + 1 until twice >= 6
print(n)
while true do n = n + 5 if n > 20 then break end end
print(n, #"four", x == "10", "a" .. 1 .. 2.5)
do local x = x + 1 print(x) end
print(x)
print()
