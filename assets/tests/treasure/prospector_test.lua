-- Tests of the prospector. They run whenever you save the bot,
-- and with `grimoire test`. Click one in the Tests panel (Ctrl+4)
-- to see its match.

-- A small room, with one treasure. The second seat does nothing.
local function room(x, y)
  return {
    game = "treasure",
    grid = {
      "..........",
      "....#.....",
      "....#.....",
      "..........",
      "..........",
    },
    bots = {"../bots/prospector", false},
    entities = {
      {kind = "player", seat = 0, x = 1, y = 1},
      {kind = "stash", seat = 0, x = 1, y = 1},
      {kind = "player", seat = 1, x = 9, y = 4},
      {kind = "stash", seat = 1, x = 9, y = 4},
      {kind = "treasure", x = x, y = y},
    },
  }
end

-- play takes a situation and a number of ticks. It returns how
-- things stand then: entities, seats and events.
test("it picks up a treasure that it sees", function()
  local state = play(room(3, 1), 3)
  local me = find(state.entities, {kind = "player", seat = 0})
  assert(me.laden == 1)
end)

test("it carries the treasure home", function()
  local state = play(room(3, 1), 10)
  assert(state.seats[1].points > 0)
end)
