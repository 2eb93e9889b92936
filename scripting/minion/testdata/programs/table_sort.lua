local x, y = me()
local seen = {}
for tx, ty in around(6) do
  local _, _, kind, id, life, owner = look(tx, ty)
  if kind and id ~= master() and owner ~= master() then
    table.insert(seen, { x = tx, y = ty, life = life, id = id, dist = math.abs(tx - x) + math.abs(ty - y) })
  end
end
table.sort(seen, function(a, b) return a.dist < b.dist end)
for i, e in ipairs(seen) do print(i, e.id, e.x, e.y, e.dist) end

-- Equal items end in Lua's order, whatever the length.
for length = 0, 24 do
  local keys, order = {}, {}
  for i = 1, length do keys[i], order[i] = (i * i * 7 + x) % 5, i end
  table.sort(order, function(a, b) return keys[a] > keys[b] end)
  table.sort(keys)
  print(table.concat(order, " "), table.concat(keys, " "))
end
table.insert(memory, (#memory * 3 + 2) % 4)
table.sort(memory)
print(unpack(memory))
