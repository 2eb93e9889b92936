for x, y in around(3) do
  local _, _, kind, _, _, owner = look(x, y)
  if kind == WOLF and owner ~= master() then use_ability() end
end
