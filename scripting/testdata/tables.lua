local function show(t) print(#t, table.concat(t, " ")) end

local t = { 5, 3, 9, 1 }
t[#t] = nil
table.sort(t); show(t)
t[#t] = nil
print(table.remove(t)); show(t)
table.insert(t, 1, 8); table.insert(t, 4); table.insert(t, 2, 6); show(t)
print(table.remove(t, 1), table.remove(t, 9), table.remove({}), select("#", table.remove({}))); show(t)
while #t > 0 do t[#t] = nil end
table.insert(t, 1, "a"); table.insert(t, "b"); show(t)
table.insert(t, -1, "low"); print(t[-1], t[0], t[1], t[2], t[3])
print(table.maxn({ 1, 2, [7.5] = 1 }), table.getn({ 1, 2 }), unpack({ [0] = "z", "a" }, 0, 2))

local long = {}
for i = 1, 5000 do long[i] = i end
print(#table.concat(long, ","), table.concat(long, "-", 4998), select("#", unpack(long)))
print(table.concat({ 1.5, 1 / 3, "x" }, " "), pcall(table.concat, { 1, {} }))

-- Ties come out in Lua's order.
local units = {}
for i = 1, 40 do units[i] = { id = i, distance = i * 7 % 4 } end
table.sort(units, function(a, b) return a.distance < b.distance end)
for i, unit in ipairs(units) do units[i] = unit.id end
show(units)
print(pcall(table.sort, { 1, 2, 3, 4, 5 }, function() return true end))
print(pcall(table.sort, { 1, "a" }))

local function three() return 1, 2, 3 end
show({ three(), three() }); show({ (three()) }); show({ 1, 2, x = three() })
local fifty = ("1,"):rep(50)
for _, tail in ipairs({ "x = 2", "x = 2, y = 3, 4", "...", "x = ..." }) do
  local built = loadstring("return {" .. fifty .. tail .. "}")(7, 8)
  print(#built, built[1], built[51], built.x)
end
local huge = loadstring("return {" .. ("1,"):rep(26000) .. "2}")()
print(#huge, huge[26001])

for _ = 1, 2 do
  local stale1, stale2, stale3 = "a", "b", "c"
end
for key in next, { only = 1 } do print(key) end
local mixed, visited = { 1, named = true }, 0
for key in pairs(mixed) do
  visited = visited + 1
  if key == 1 then table.remove(mixed) end
end
print(visited)
local far = { [6e7] = "far", [-1] = "minus", [1.5] = "half" }
print(far[6e7], far[-1], far[1.5], #far)

local vector = {}
local function new(n) return setmetatable({ n = n }, vector) end
local function n(v) return type(v) == "table" and v.n or v end
for _, event in ipairs({ "add", "sub", "mul", "div", "mod", "pow", "concat" }) do
  vector["__" .. event] = function(a, b) return event .. "(" .. n(a) .. "," .. n(b) .. ")" end
end
vector.__unm = function(a) return -a.n end
vector.__eq = function(a, b) return a.n == b.n end
vector.__lt = function(a, b) return a.n < b.n end
vector.__call = function(self, x) return self.n + x end
vector.__tostring = function(self) return "<" .. self.n .. ">" end
local v = new(3)
print(v + 1, "2" - v, v * v, 1 / v, v % 2, 2 ^ v, v ^ 2, -v, v(4), v)
print("a" .. "b" .. v .. "c" .. 1, v == new(3), v < new(4), v >= new(4))
print(pcall(setmetatable, setmetatable({}, { __metatable = "locked" }), {}))
