local x, y = me()
local here = y * 16 + x + 1
-- memory[tile] is the next tile on the way from there to the bush.
if not memory[here] then
  local queue, head = { memory.y * 16 + memory.x + 1 }, 1
  local steps = { 1, -1, 16, -16 }
  while not memory[here] do
    local from = queue[head]
    head = head + 1
    for _, step in ipairs(steps) do
      local tile = from + step
      if tile >= 1 and tile <= 128 and (tile - 1) % 16 < 11 and not memory[tile] then
        if select(3, look((tile - 1) % 16, math.floor((tile - 1) / 16))) ~= ARMADILLO then
          memory[tile] = from
          table.insert(queue, tile)
        end
      end
    end
  end
end
local tile = memory[here] - 1
move_to(tile % 16, math.floor(tile / 16))
