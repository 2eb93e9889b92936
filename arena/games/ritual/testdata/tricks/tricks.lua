-- Makes a bot that does one thing over and over, and otherwise keeps ahead of the fog.
return function(trick)
  function tick(w)
    local me, prey = w.me, nil
    for _, e in ipairs(w.entities) do prey = prey or e.kind == "summoner" and e end
    local room = math.min(me.x, me.y, w.width - 1 - me.x, w.height - 1 - me.y) - w.fog
    local inward = w.step_to(w.width / 2, w.height / 2)
    local way = prey and w.step_to(prey.x, prey.y)
    return trick(w, me, way and prey, way or inward or "up") or room <= 3 and move(inward) or nil
  end
end
