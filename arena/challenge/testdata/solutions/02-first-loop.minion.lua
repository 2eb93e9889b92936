for x = 0, 10 do
  if look(x, 0) == BUSH then move_to(x, 0) end
end
