-- Tests of the swarm. They run whenever you save one of its files,
-- and with `grimoire test`. Click one in the Tests panel (Ctrl+4)
-- to see its match.

-- An open field of 20 by 12 tiles. Entities stand on squares, and
-- a tile is 8 squares wide.
local function field(runner)
  local grid = {}
  for y = 1, 12 do grid[y] = string.rep(".", 20) end
  return {
    game = "death",
    grid = grid,
    bots = {"../bots/swarm", "swarm"},
    entities = {
      {kind = "base", seat = 0, x = 20, y = 48},
      {kind = "base", seat = 1, x = 140, y = 48},
      runner,
      {kind = "unit", type = "lookout", seat = 1, x = 150, y = 8},
    },
  }
end

-- play takes a situation and a number of ticks. It returns how
-- things stand then: entities, seats and events.
test("a runner takes a flag from a base nearby", function()
  local runner = {kind = "unit", type = "runner", seat = 0, x = 115, y = 48}
  local state = play(field(runner), 40)
  assert(find(state.entities, {kind = "unit", seat = 0}).flag == 2)
end)

test("a runner with a flag brings it home", function()
  local runner = {kind = "unit", type = "runner", seat = 0, x = 50, y = 48, flag = 2}
  local state = play(field(runner), 80)
  assert(state.seats[1].points == 1)
end)
