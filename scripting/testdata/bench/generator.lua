local sum = 0
for n in coroutine.wrap(function() for i = 1, 100000 do coroutine.yield(i) end end) do sum = sum + n end
print(sum)
