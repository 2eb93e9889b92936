-- forces between vectors, with operators
local V = {} V.__index = V
local function vec(x, y) return setmetatable({ x = x, y = y }, V) end
V.__add = function(a, b) return vec(a.x + b.x, a.y + b.y) end
V.__sub = function(a, b) return vec(a.x - b.x, a.y - b.y) end
function V:len() return math.sqrt(self.x * self.x + self.y * self.y) end
function V:scale(k) return vec(self.x * k, self.y * k) end
function work() local b = {} for i = 1, 40 do b[i] = vec(i * 3 % 17, i * 5 % 23) end
  for step = 1, 6 do for i, p in ipairs(b) do local f = vec(0, 0)
    for j, q in ipairs(b) do if i ~= j then local d = p - q f = f + d:scale(1 / (d:len() + 1)) end end
    b[i] = p + f:scale(0.1) end end
  return string.format("%.2f", b[1].x) end
