local function nearest(opts)
  opts = opts or {}
  local radius = opts.radius or 5
  for x, y in around(radius) do
    local _, _, kind = look(x, y)
    if kind == (opts.kind or SUMMONER) then return x, y end
  end
end
print(nearest())
print(nearest { kind = WOLF, radius = 3 })
local function each(f, keep)
  keep = keep or function() return true end
  for i = 1, 3 do if keep(i) then f(i) end end
end
each(print)
each(print, function(i) return i > 1 end)
