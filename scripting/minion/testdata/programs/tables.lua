local x = me()
local list = { 5, 3, 8 }
list[#list + 1] = x
table.insert(list, 1)
print(#list, list[1], list[5], list[6], list[0], list[x / 4], list[x / 5], list[nil])
print(table.remove(list), #list)
list[#list] = nil
for i, item in ipairs(list) do print(i, item) end

local sorted = {}
for i = 1, x do sorted[i] = i * 7 % 11 end
for i = 2, #sorted do
  local j = i
  while j > 1 and sorted[j - 1] > sorted[j] do
    sorted[j], sorted[j - 1] = sorted[j - 1], sorted[j]
    j = j - 1
  end
end
local text = ""
for _, n in ipairs(sorted) do text = text .. n .. " " end
print(text, #sorted)

local now, next = { 1 }, {}
for _ = 1, 4 do
  for _, n in ipairs(now) do next[#next + 1] = n * 2; next[#next + 1] = n * 2 + 1 end
  now, next = next, {}
  print(#now, #next, now[#now])
end

local names, seen, halves = { "a", "b" }, {}, { 1, 0.5 }
names[#names + 1] = "c" .. x
seen[-5], seen[1000000] = true, false
halves[3] = x / 4
print(#names, names[3], seen[-5], seen[1000000], seen[1], halves[1], halves[2] + halves[3], #halves)
local same = names
same[1] = nil
print(names[1], #{}, ({ 7, 8 })[2], ({ [3] = 9 })[3])

local best = { x = 1, y = 2 }
local alias = best
for i = 1, 3 do
  if i == 2 then alias.x, alias.seen = best.x + i, true end
  print(best.x, best.y, best.seen, best.other)
end
local empty = {}
empty[#empty] = nil
print(#empty, (table.remove(empty)))
