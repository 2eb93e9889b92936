local is_odd
local function is_even(n) if n == 0 then return true else return is_odd(n - 1) end end
function is_odd(n) if n == 0 then return false else return is_even(n - 1) end end

local known = {}
local function fib(n)
  if n < 2 then return n end
  if not known[n] then known[n] = fib(n - 1) + fib(n - 2) end
  return known[n]
end

local function gcd(a, b) return b == 0 and a or gcd(b, a % b) end

local function hanoi(n, from, to, spare)
  if n == 0 then return "" end
  return hanoi(n - 1, from, spare, to) .. from .. to .. " " .. hanoi(n - 1, spare, to, from)
end

local x, y = me()
print(is_even(x), is_odd(y), fib(x + y + 14), gcd(x * 18, -y * 6), hanoi(3, "a", "c", "b"))
