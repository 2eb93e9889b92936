local sum = 0
for i = 0, 9999 do sum = (sum + i * 3) % 1000003 end
print(sum)
