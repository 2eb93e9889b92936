local x, y = me()
print(x / 4, y / x, -x / 4, x % 3, -x % 3, x % -3, -x % -3, x % 4, -x % 4)
print(math.floor(-x / 3), math.ceil(-x / 3), math.floor(x / -3), math.ceil(x / 3), math.floor(x / 4 + 0.5))
print(x ^ 2, x ^ 3, 2 ^ x, 2 ^ (8 - x), (x + 6) ^ 0.5, x ^ (y / 10), math.sqrt(x * 10), (x / 4) ^ 2)
local big = 100000000 + x
print(big / 2, big / 2 + 1, big / 10 * 10 - 1, math.floor(big / 7), big % 1000, (big / 2) % 7, big / 2 == 50000005)
local half = x / 4
print(half + half, half * 2, 1 - half, half % 1, half % -2, x - half, half < 3, 3 > half, half == 2.5, half + big / big)
print(x .. "", half .. "|" .. half * 2, -half, math.abs(-half), math.abs(-x), math.min(x, half, y), math.max(half, 1))
local best = math.huge
print(best, -best, best == math.huge, best > big)
for i = 1, x do if i * 3 % 7 < best then best = i * 3 % 7 end end
print(best, best == math.huge)
for i = 1, 2, 0.25 do print(i) end
for i = x, 1, -4 do print(i) end
for i = 1, half do print(i) end
for i = 1, 0 do print("never") end
for step = -2, 2, 4 do for i = 0, step * 2, step do print(i) end end
for i = 1, 3 do i = i * 10 print(i) end
print(1e3, 0x10, 3.0, 7 / 2, 2 ^ 10, 1e15, 0.1, 10 / 3)
if 0 then print("zero is true") end
print(x * 3, x * 6, x * 7, x * 16, x * 0, x * 1, 0 - x, 100 - x, 100 / x, 105 % x)
