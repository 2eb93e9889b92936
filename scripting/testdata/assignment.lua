-- Every value on the right is computed before anything on the left changes.
local a, b = 1, 2
a, b = b, a
print(a, b)
local x, y = 0, 1
for _ = 1, 10 do x, y = y, x + y end
print(x, y)
local t, i = { 10, 20, 30 }, 1
t[i], t[i + 1] = t[i + 1], t[i]
print(t[1], t[2])
i, t[i] = i + 1, 99
t[i], i = 77, i + 1
print(i, t[1], t[2], t[3])
local node = { name = "old" }
local old = node
node.next, node = 5, { name = "new" }
print(old.next, node.next)
g, t.field, a = a, b, "local"
print(g, t.field, a)

local function three() return 1, 2, 3 end
a, b, x, y = 0, three()
print(a, b, x, y)
a, b, x = three(), 9
print(a, b, x)
a, b = (three())
print(a, b)
a = 1, print("extra values still run")
local function dots(...) a, b = ...; x = (...); return a, b, x end
print(dots(7, 8, 9))

-- A local is not in scope in its own initializer, unless it is "local function".
local function name() return "outer" end
do
  local name = function() return name() .. " seen" end
  print(name())
end
local n = 3
for n = n, n + 1 do print(n) end

-- The target of "and" or "or" keeps its value until the end.
local v, record = 5, { flag = 1 }
v = (record.flag or 0) and v + 1
print(v)
v = (record.none or record.flag) and v
print(v)
local function lastParameter(p) p = (tostring(p)); p = p and tostring(p) .. "!"; return p end
print(lastParameter(4))
v = { v, v }
print(v[1], v[2])
