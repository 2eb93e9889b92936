local NAMES = { [SUMMONER] = "summoner", [WOLF] = "wolf", [CAT] = "cat" }
local STATES = { "scout", "hunt", "rest" }
memory.n = (memory.n or 0) + 1
memory.state = STATES[memory.n % 3 + 1]
local _, _, kind = look(me())
print(NAMES[kind] .. " is " .. memory.state)
local seen = { [WOLF] = false, [CAT] = true }
print(seen[kind])
