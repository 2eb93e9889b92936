-- A caught error leaves enclosing locals shared with their closures.
local count = 0
local function bump() count = count + 1 end
pcall(error, "x")
bump()
pcall(function() bump(); local _ = nil + 1 end)
xpcall(function() bump(); error({}) end, bump)
pcall(function() pcall(error); bump(); error("again") end)
count = count + 10
bump()
print(count)

-- Locals of the failed call live on in its closures.
local get, set
pcall(function()
  local inner = 1
  get, set = function() return inner end, function(v) inner = v end
  local function recurse() return 1 + recurse() end
  recurse()
end)
pcall(function(a, b, c) return a, b, c end, 7, 8, 9)
print(get()); set(2); print(get())

-- Each turn of a loop has fresh locals, however the loop ends.
local kept = {}
for i = 1, 3 do
  do
    local twice = i * 2
    kept[#kept + 1] = function() return twice end
    if i == 2 then break end
  end
end
local overwrite1, overwrite2, overwrite3, overwrite4, overwrite5 = 0, 0, 0, 0, 0
local n = 0
repeat
  local mine = n
  kept[#kept + 1] = function() return mine end
  n = n + 1
until mine == 2
while true do
  local mine = n
  kept[#kept + 1] = function() mine = mine + 1; return mine end
  n = n + 1
  if n == 5 then break end
end
for _, f in ipairs(kept) do print(f(), f()) end

local function sum(...) local s = 0; for i = 1, arg.n do s = s + arg[i] end; return s end
print(sum(1, 2, 3), select("#"), select("#", nil, nil), select(-1, 1, 2), select(2, "a", "b", "c"))
local function loop(k, total) if k == 0 then return total end; return loop(k - 1, total + k) end
print(loop(50000, 0))
local function depth(k) if k == 0 then return 0 end; return 1 + depth(k - 1) end
print(depth(10000))

local function boxed() return answer end
print(setfenv(boxed, { answer = 42 })(), getfenv(boxed).answer, getfenv() == _G)
print(loadstring("local a, b = ...; a, b = b, a; return a, b")(1, 2))
print(pcall(loadstring("error('inside')")))
