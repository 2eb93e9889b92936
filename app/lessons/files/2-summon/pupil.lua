-- summon takes a kind, a side, a program, and the value that
-- its r0 starts with. The program "wolf" is wolf.minion,
-- beside this file. It wants a list { x, y }.
function tick(world)
  local enemy = world.entities[1]
  if enemy and enemy.kind == "summoner" and world.tick == 0 then
    print("I see it at", enemy.x, enemy.y)
  end
end
