local function vec(x, y) return { x = x, y = y } end
local function add(a, b) return vec(a.x + b.x, a.y + b.y) end
local function scale(a, k) return vec(a.x * k, a.y * k) end
local function sign(n) return n > 0 and 1 or n < 0 and -1 or 0 end

local here, push = vec(me()), vec(0, 0)
for x, y in around(4) do
  local _, _, kind, _, _, owner = look(x, y)
  if kind and owner ~= master() then push = add(push, scale(vec(here.x - x, here.y - y), kind == WOLF and 0.75 or 0.5)) end
end
local alias = push
alias.x = alias.x - 1
print(push.x, push.y, sign(push.x), sign(push.y), math.floor(push.y), math.ceil(push.y))
