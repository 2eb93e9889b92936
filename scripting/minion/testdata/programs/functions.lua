local x = me()
local function pair(a, b) return a + b, a - b end
local function maybe(n) if n > 5 then return n, "big" end end
local function apply(f, n) return f(n) end
print(pair(x, 3))
print((pair(x, 3)))
print(pair(pair(x, 3)))
print(maybe(x))
print(maybe(x - 9))
print(1, maybe(x - 9), 2)
print(apply(function(n) return n .. "!" end, x), apply(math.abs, -x))

local function counter()
  local n = 0
  return function() n = n + 1 return n end
end
local first, second = counter(), counter()
print(first(), first(), second())

local total = 1
local function bump() total = total * 2 return total end
local function sum() return total + bump() end
print(total + bump(), sum(), total, bump(), total .. bump())

local function fib(n) if n < 2 then return n end return fib(n - 1) + fib(n - 2) end
local function gcd(a, b) if b == 0 then return a end return gcd(b, a % b) end
print(fib(x), gcd(x * 6, 84))

local memo = {}
local function ways(n)
  if n <= 1 then return 1 end
  if not memo[n] then memo[n] = ways(n - 1) + ways(n - 2) end
  return memo[n]
end
print(ways(x + 20))

local is_odd
local function is_even(n) if n == 0 then return true end return is_odd(n - 1) end
is_odd = function(n) if n == 0 then return false end return is_even(n - 1) end
print(is_even(x), is_odd(x))

local function quicksort(list, low, high)
  if low >= high then return end
  local pivot, store = list[high], low
  for i = low, high - 1 do
    if list[i] < pivot then list[i], list[store] = list[store], list[i]; store = store + 1 end
  end
  list[high], list[store] = list[store], list[high]
  quicksort(list, low, store - 1)
  quicksort(list, store + 1, high)
end
local list = { 4, x, 1, 9, 3, 7 }
quicksort(list, 1, #list)
print(list[1], list[2], list[3], list[4], list[5], list[6])

local function walk(depth, label, share)
  if depth == 0 then return label, share end
  local skip = depth == 2 and "two" or nil
  for i = 1, 2 do print(walk(depth - 1, label .. i, share / 2)) end
  return skip, share
end
print(walk(3, "p", x + 2))

local stack = { size = 0 }
function stack:push(n) self.size = self.size + 1; self[self.size] = n end
function stack.top(s) return s[s.size] end
stack:push(x)
stack:push(4)
print(stack:top(), stack.size)
