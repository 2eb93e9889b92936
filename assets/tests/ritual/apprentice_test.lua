-- Tests of the apprentice. They run whenever you save the bot,
-- and with `grimoire test`. Click one in the Tests panel (Ctrl+4)
-- to see its match.

-- play takes a situation and a number of ticks. It returns how
-- things stand then: entities, seats and events.
test("it sets a wolf on an enemy nearby", function()
  local state = play("cornered.situation.json", 2)
  assert(find(state.entities, {kind = "wolf", seat = 0}))
end)

test("the enemy is hurt within ten ticks", function()
  local state = play("cornered.situation.json", 10)
  local enemy = find(state.entities, {kind = "summoner", seat = 1})
  assert(not enemy or enemy.life < 100)
end)

-- A situation can be a table too. A seat whose bot is false
-- does nothing.
test("it punches an enemy beside it", function()
  local state = play({
    game = "ritual",
    grid = {".....", ".....", "....."},
    bots = {"../bots/apprentice", false},
    entities = {
      {kind = "summoner", seat = 0, x = 1, y = 1, mana = 0},
      {kind = "summoner", seat = 1, x = 2, y = 1},
    },
  }, 1)
  assert(find(state.events, {type = "hit", target_seat = 1}))
end)
