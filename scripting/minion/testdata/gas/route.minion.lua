local DX, DY = { -1, 1, 0, 0 }, { 0, 0, -1, 1 }
local my_x, my_y = me()
local function key(x, y) return y * 64 + x end

local queue, head, steps = { key(my_x, my_y) }, 1, { [key(my_x, my_y)] = 0 }
while head <= #queue do
  local here = queue[head]
  head = head + 1
  if here == key(memory.goal_x, memory.goal_y) then
    print(steps[here])
    return
  end
  for i = 1, 4 do
    local x, y = here % 64 + DX[i], math.floor(here / 64) + DY[i]
    if math.abs(x - my_x) <= 5 and math.abs(y - my_y) <= 5 and not steps[key(x, y)] then
      local _, _, kind = look(x, y)
      if not kind then
        steps[key(x, y)] = steps[here] + 1
        queue[#queue + 1] = key(x, y)
      end
    end
  end
end
