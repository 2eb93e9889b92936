-- Stands still, and howls at any enemy wolf within 1.
for x, y in around(1) do
  local _, _, kind, _, _, owner = look(x, y)
  if kind == WOLF and owner ~= master() then use_ability() end
end
