-- How many steps away an enemy may be before a wolf is sent.
local TEMPER = 0

-- Variables outside tick keep their values for the whole match.
local next_wolf = 0

-- The game calls tick once a turn. It returns this turn's order.
function tick(world)
  local ready = world.me.mana >= world.rules.wolf_cost
    and world.tick >= next_wolf

  -- world.entities lists everyone else in sight, nearest first.
  for _, other in ipairs(world.entities) do
    if other.kind == "summoner" then
      local way, steps = world.step_to(other.x, other.y)
      if way and steps == 1 then
        return punch(way)
      elseif ready and way and steps <= TEMPER then
        next_wolf = world.tick + 5
        -- The kind, the side, the program (wolf.minion), its r0.
        return summon("wolf", way, "wolf", { other.x, other.y })
      end
      break
    end
  end

  -- The fog comes from the edges, so the middle is safe longest.
  local x, y = world.width / 2, world.height / 2
  local way, steps = world.step_to(x, y)
  if steps and steps > 2 then return move(way) end
end
