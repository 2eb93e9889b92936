-- Tables of every size and history, and calls of every form. No order of pairs is printed, since Lua's differs.
local function count(t)
  local keys, sum = 0, 0
  for _, v in pairs(t) do keys, sum = keys + 1, sum + (tonumber(v) or 0) end
  return keys .. " " .. sum
end

local function point(x, y) return { x = x, y = y } end
local a, b = point(1, 2), point(3, 4)
b.z, a.w = 5, 6
a.x = nil
print(a.x, a.y, a.z, a.w, b.z, count(a), count(b))
a.x, a["y"], b["k" .. 1], b[0], b[1.5], b[true] = 7, 8, 9, 10, 11, 12
print(a.x, a.y, b.k1, b[0], b[-0], b[1.5], b[true], count(a), count(b))

for _, size in ipairs({ 3, 9, 70, 200 }) do
  local named, built = loadstring("local t = {} " .. ("x"):rep(size):gsub("()x", "t.f%1 = %1 ") .. " return t")(), {}
  for i = 1, size do built["f" .. i] = i end
  print(count(named), count(built), named.f3, built.f3, named.none, built.none)
  for _, t in ipairs({ named, built }) do
    for i = 2, size do t["f" .. i] = nil end
    t.f2, t.fresh = 20, 1
    t[("long"):rep(12)], t[("longer"):rep(30)] = 2, 3
    print(count(t), t.f1, t.f2, t.f3, t.longlonglonglonglonglonglonglonglonglonglonglong, next({}))
    for k in pairs(t) do t[k] = nil end
    print(next(t))
  end
end

local Base = { kind = "base" }
Base.__index = Base
function Base.new(class, n) return setmetatable({ n = n }, class) end
function Base:double() return self.n * 2 end
function Base:quadruple() return self:double() * 2 end
local Heir = setmetatable({}, Base)
Heir.__index = Heir
local Last = setmetatable({}, Heir)
Last.__index = Last
for i = 1, 3 do
  local object = Base.new(({ Base, Heir, Last })[i], i)
  object.extra = i
  print(object:quadruple(), object.kind, object.none, object.extra, #object)
end
Base.__index = function(_, name) return name .. "?" end
Base.__newindex = function(t, name, v) rawset(t, name, v + 1) end
local odd = Base.new(Base, 1)
odd.n, odd.other = 5, 5
print(odd.n, odd.other, odd.kind, (("a b"):gsub("%a", odd)))
Base.__index, Base.__newindex = nil, nil
print(odd.kind, pcall(setmetatable, setmetatable({}, { __metatable = 1 }), {}))

local function none() end
local function several(x, y, z) return x, y, z end
local function passing(...) return several(...) end
local function old(...) return arg.n, arg[1], count(arg) end
local function depth(n) if n == 0 then return 0 end return 1 + depth(n - 1) end
local function down(n, sum) if n == 0 then return math.abs(sum) end return down(n - 1, sum - n) end
local function counter() local n = 0 return function() n = n + 1 return n end end
local tick = counter()
for i = 1, 3 do
  local x, y, z, w = several(i)
  print(x, y, z, w, none(), (none()), several(1, 2, 3, 4))
  print(passing(i, 2), old(i, nil, 3))
  print(depth(i * 40), down(i * 40, 0), tick(), select("#", several()))
  print(math.floor(-i / 2), math.ceil(i / 2), math.abs(-i), math.sqrt(i * i), math.min(i, 2), math.max(i, 2, 2.5), -i % 2)
  print(math.floor("2.5"), math.max(i), type(i), type(nil), i ^ 2, 2 ^ i, -i, #"abc", i .. "", math.floor(1.5, 2))
end
local list = {}
for i = 1, 40 do
  table.insert(list, i)
  list[#list + 1] = -i
end
list[#list], list[100] = nil, 1
list[100] = nil
print(#list, table.remove(list), #list)
