local function newQueue()
  local q = { first = 1, last = 0 }
  function q:push(v) self.last = self.last + 1; self[self.last] = v end
  function q:pop()
    local v = self[self.first]
    self[self.first] = nil
    self.first = self.first + 1
    return v
  end
  function q:empty() return self.first > self.last end
  return q
end

local function counter(step)
  local n = 0
  return function() n = n + step; return n end
end

local odd, even, tick, tock = newQueue(), newQueue(), counter(1), counter(me())
for _ = 1, 6 do
  local n = tick()
  if n % 2 == 1 then odd:push(n) else even:push(tock()) end
end
while not odd:empty() do print(odd:pop(), even:pop()) end
