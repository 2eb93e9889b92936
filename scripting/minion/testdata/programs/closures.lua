local x, y = me()
local function is(kind) return function(tx, ty) local _, _, k = look(tx, ty) return k == kind end end
local function count(r, test) local n = 0 for tx, ty in around(r) do n = n + (test(tx, ty) and 1 or 0) end return n end
print(count(4, is(WOLF)), count(4, is(CAT)))
local here = { me() }
print(here[1], #here)
local hist = memory
table.insert(hist, x + #hist)
if #hist > 3 then table.remove(hist, 1) end
print(table.concat(hist, ","), math.max(unpack(hist)))

