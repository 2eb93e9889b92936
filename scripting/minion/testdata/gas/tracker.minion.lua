local width, height = map_size()
local function search(left, right, top, bottom)
  for y = math.max(top, 0), math.min(bottom, height - 1) do
    for x = left, right do
      local _, _, kind, id = look(x, y)
      if kind == MOUSE or kind == SUMMONER and id ~= master() then
        memory.scent_x, memory.scent_y, memory.next_row = x, y, nil
        return
      end
    end
  end
end

local row = memory.next_row
if row then
  local bottom = row + memory.rows
  memory.next_row = bottom < height and bottom or 0
  search(0, width - 1, row, bottom - 1)
else
  local x, y = memory.scent_x, memory.scent_y
  memory.next_row = 0
  search(math.max(x - 2, 0), math.min(x + 2, width - 1), y - 2, y + 2)
end

memory.nap = memory.nap - 1
if memory.nap > 0 then return end
local x, y = me()
local place = y * width + x
if place == memory.last_place then
  memory.nap, memory.last_place = 5, -1
else
  memory.last_place = place
  move_to(memory.scent_x, memory.scent_y)
end
