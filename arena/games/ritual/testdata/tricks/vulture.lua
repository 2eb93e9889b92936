-- Shoots only the dying, and saves its wolves for the end.
require("tricks")(function(w, me, prey, way)
  if prey and prey.life <= 50 and me.mana >= 10 then return summon("arrow", way, "dart", { x = prey.x, y = prey.y }) end
  return prey and me.mana >= 70 and summon("wolf", way, "howler", { x = prey.x, y = prey.y, sight = 10 })
end)
