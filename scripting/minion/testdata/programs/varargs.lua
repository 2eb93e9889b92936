local x, y = me()
local function kind_at(x, y) return (select(3, look(x, y))) end
print(kind_at(x, y), kind_at(x + 1, y), select(3, me()))
local ROUTE = { { 5, 5 }, { 10, 20 }, { 40, 40 } }
memory.leg = (memory.leg or 0) % #ROUTE + 1
local gx, gy = unpack(ROUTE[memory.leg])
print(gx, gy)
local DEBUG = true
local function log(...) if DEBUG then print("wolf:", ...) end end
log("at", me())
local function some(n) if n == 1 then return elseif n == 2 then return n end return n, nil, x end
local function count(first, ...) return select("#", ...), ... end
local function sum(...)
  local total = 0
  for _, n in ipairs({ ... }) do total = total + n end
  return total, (...)
end
local counter = { n = 0 }
function counter:add(...) self.n = self.n + select("#", ...) end
local function bumped(...) x = x + 1 return ... end
for n = 1, 3 do
  print(count(some(n)))
  print(count(0, some(n)))
  print(select(2, some(n)))
  counter:add(some(n))
end
print(sum(), sum(x, y, 3))
print(counter.n, bumped(x), x, select(9, 1, 2))
print(unpack({}))
print(math.max(unpack(ROUTE[memory.leg])), unpack({ 1, 2, 3, 4, 5, 6, 7, x }))
local function never_called(list, ...) table.sort(list) move_to(...) print(unpack(list)) end
