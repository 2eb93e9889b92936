-- The whole file runs on every tick, until it moves.
for x, y in around(7) do
  local terrain, fog, kind, id = look(x, y)
  if kind == SUMMONER then
    move_to(x, y)
  end
end
