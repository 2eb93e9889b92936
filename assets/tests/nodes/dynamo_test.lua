-- Tests of Dynamo. They run whenever you save the bot, and with
-- `grimoire test`. Click one in the Tests panel (Ctrl+4) to see
-- its match.

-- R is a resource, X a wall and P a node. The second seat does
-- nothing.
local yard = {
  game = "nodes",
  grid = {
    "..X.R..",
    "..X....",
    ".......",
    "...P...",
    ".......",
  },
  bots = {"../bots/dynamo", false},
  entities = {
    {kind = "unit", seat = 0, x = 0, y = 0},
    {kind = "unit", seat = 1, x = 6, y = 4},
  },
}

-- play takes a situation and a number of ticks. It returns how
-- things stand then: entities, seats, tallies and events.
test("it walks round a wall to a resource", function()
  local unit = find(play(yard, 8).entities, {seat = 0})
  assert(unit.x == 4 and unit.y == 0)
end)

test("it gathers energy there", function()
  local before, after = play(yard, 0), play(yard, 10)
  assert(after.tallies[1].energy > before.tallies[1].energy)
end)
