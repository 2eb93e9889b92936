-- What every jackal knows. A howl is "x,y" for a carrier that has been seen, sent in every sixth tick.
local pack = { den = bases[team], rivals = {} }
local abs, max = math.abs, math.max

for name, base in pairs(bases) do
  if name ~= team then table.insert(pack.rivals, base) end
end

function pack.gap(to_x, to_y) return max(abs(to_x - x), abs(to_y - y)) end

function pack.howl(at_x, at_y)
  if tick % 6 == 2 then broadcast(at_x .. "," .. at_y) end
end

-- A carrier that has been called within some distance.
function pack.scent(reach)
  if tick % 6 ~= 3 then return end
  for i, sender in ipairs(senders) do
    if sender == team then
      local at_x, at_y = messages[i]:match("(.+),(.+)")
      if pack.gap(at_x + 0, at_y + 0) < reach then return at_x + 0, at_y + 0 end
    end
  end
end

-- Leads a moving enemy by what it has moved since the last tick.
local last_x, last_y = 0, 0
function pack.bite(at_x, at_y)
  local dx, dy = at_x - last_x, at_y - last_y
  last_x, last_y = at_x, at_y
  if dx * dx + dy * dy == 1 then at_x, at_y = at_x + dx, at_y + dy end
  if clear_shot(at_x, at_y) then fire(aim(at_x, at_y), 10) end
end

-- A square some way along the road from the den to a base, and some way to one side of it.
function pack.road(base, along, aside)
  local dx, dy = base.x - pack.den.x, base.y - pack.den.y
  local length = math.sqrt(dx * dx + dy * dy)
  local at_x, at_y = pack.den.x + dx * along - dy / length * aside, pack.den.y + dy * along + dx / length * aside
  return math.floor(math.max(8, math.min(at_x, width - 8))), math.floor(math.max(8, math.min(at_y, height - 8)))
end

return pack
