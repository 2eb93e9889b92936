local i = 1
while memory[i] do
  local x, y = memory[i], memory[i + 1]
  local _, _, kind, _, _, owner = look(x, y)
  if kind == WOLF or kind == ARROW and owner ~= master() then move_to(x, y) end
  i = i + 2
end
local x, y = memory[1], memory[2]
if look(x, y) ~= MOUNTAIN then move_to(x, y) end
