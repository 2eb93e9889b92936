-- Where to stand so that pushes end in lava. require returns the table at the bottom.

local LONGEST_SHOVE = 4

local FLIERS = { arrow = true, dragon = true, spectre = true }
local GROUND = { desert = true, bush = true }
local SIDES = {
  { name = "up", dx = 0, dy = -1 },
  { name = "down", dx = 0, dy = 1 },
  { name = "left", dx = -1, dy = 0 },
  { name = "right", dx = 1, dy = 0 },
}
for _, side in ipairs(SIDES) do SIDES[side.name] = side end

-- Returns the questions that can be asked about this turn's world.
local function survey(world)
  local me, board = world.me, {}

  local function occupant(x, y)
    for _, e in ipairs(world.entities) do
      if e.x == x and e.y == y then return e end
    end
  end

  function board.beside(direction)
    return occupant(me.x + SIDES[direction].dx, me.y + SIDES[direction].dy)
  end

  -- The free, clear side that best agrees with a heading, unless all lead against it.
  function board.free_side(heading_x, heading_y)
    local best, most = nil, -1
    for _, side in ipairs(SIDES) do
      local terrain, fogged = world.tile(me.x + side.dx, me.y + side.dy)
      local gain = side.dx * heading_x + side.dy * heading_y
      local safe = GROUND[terrain] and not fogged and not board.beside(side.name)
      if safe and gain > most then best, most = side.name, gain end
    end
    return best
  end

  -- How many pushes toward a side put a victim in lava; nil if something is in the way.
  function board.pushes_needed(victim, side)
    if FLIERS[victim.kind] then return nil end
    for pushes = 1, LONGEST_SHOVE do
      local x, y = victim.x + pushes * side.dx, victim.y + pushes * side.dy
      local terrain = world.tile(x, y)
      if occupant(x, y) then return nil end
      if terrain == "lava" then return pushes end
      if not GROUND[terrain] then return nil end
    end
  end

  -- The quickest way to sink a victim that stands still: the tile to push from, the
  -- direction, and the turns that it takes. Every push but the last needs a step after.
  function board.plan(victim)
    local best
    for _, side in ipairs(SIDES) do
      local pushes = board.pushes_needed(victim, side)
      local x, y = victim.x - side.dx, victim.y - side.dy
      local terrain, fogged = world.tile(x, y)
      if pushes and GROUND[terrain] and not fogged and not occupant(x, y) then
        local turns = math.abs(x - me.x) + math.abs(y - me.y) + 2 * pushes - 1
        if not best or turns < best.turns then
          best = {
            x = x, y = y, direction = side.name, turns = turns,
            lava_x = victim.x + pushes * side.dx, lava_y = victim.y + pushes * side.dy,
          }
        end
      end
    end
    return best
  end

  return board
end

return { survey = survey, SIDES = SIDES, FLIERS = FLIERS }
