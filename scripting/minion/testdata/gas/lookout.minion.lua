if memory.tiles > 0 then
  memory.tiles = memory.tiles - 1
  move_to(0, 0)
end
