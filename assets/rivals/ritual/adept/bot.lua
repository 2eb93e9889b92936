-- Adept walks inward, and sets a well trained wolf on each summoner that it meets.
-- Weakness: it never looks at anybody else's wolves, and never steps aside.

local board = require("board")

-- How many steps from howling a wolf may be when it is summoned.
local STRIKE = param("STRIKE", 12, 0, 16)
-- It holds back while it sees this many wolves of its own.
local PACK = param("PACK", 3, 1, 4)
-- The rings that it keeps between itself and the fog.
local FOG_GAP = param("FOG_GAP", 8, 1, 20)

function tick(world)
  local me, seen, middle = world.me, board.look(world), board.middle(world)
  local prey = seen.rivals[1]
  local is_near = prey and board.gap(world, me, prey) <= STRIKE
  if is_near and #seen.pack < PACK and me.mana >= world.rules.wolf_cost then
    local side = board.side_toward(world, prey)
    if side then return board.send(world, "wolf", side, prey) end
  end
  if board.room(world, me) < (prey and 2 or FOG_GAP) then
    return move(board.way_to(world, middle))
  end
end
