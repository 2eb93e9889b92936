local x = me()
local old, new = { 1, 2, 3 }, { 0, 0, 0 }
for _ = 1, 4 do
  for i = 1, 3 do new[i] = old[i] + old[i % 3 + 1] + new[1] end
  old, new = new, old
end
local same = x > 5 and old or new
for i = 1, 3 do
  local before = old[1]
  same[1] = before + i
  print(before, old[1], new[1], same == old, same == new)
end
local rows, row = {}, {}
for i = 1, 3 do
  rows[i] = row
  row[#row + 1] = i
  if i == 2 then row = {} end
end
print(#rows[1], #rows[2], #rows[3], rows[1] == rows[2], rows[3][1], rows[1][x / 4], rows[1][x * 65536 / 10 + 1])
local ring = { name = "a" }
ring.next = { name = "b", next = ring }
print(ring.next.next.next.name, ring.next.next == ring)
