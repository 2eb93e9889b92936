-- What the champion remembers: where treasure lies, who is rich, and what just happened.

local atlas, walk = require("atlas"), require("walk")

-- The ticks in which a rival of whom nothing is known gains a treasure.
local REFILL = param("REFILL", 200, 30, 600)
-- What a stash that is only guessed at counts for. To find one is worth much in itself.
local FAITH = param("FAITH", 0.9, 0.2, 2)

local notes = { loose = {}, stashes = {}, has_news = false, was_robbed = false }

-- Spawns mirror one another, as the walls do.
local function guess_stashes(world, stash)
  for _, mirror in ipairs(atlas.mirrors) do
    local x, y = atlas.reflect(world, mirror, stash.x, stash.y)
    if world.tile(x, y) == "unseen" and (mirror.doubt <= 0 or stash == world.stash) then
      local guess = { x = x, y = y, treasure = 0, seen = 0, barred = 0 }
      notes.stashes[atlas.key(x, y)] = notes.stashes[atlas.key(x, y)] or guess
    end
  end
end

-- A guess that was only near a real stash has served its turn.
local function drop_guesses_near(stash)
  for key, note in pairs(notes.stashes) do
    if not note.owner and walk.gap(note, stash) < 12 then notes.stashes[key] = nil end
  end
end

local function forget_what_is_gone(world, places, in_sight)
  for key, place in pairs(places) do
    local there = walk.on(in_sight, place.x, place.y)
    if walk.gap(place, world.me) <= world.rules.vision and (not there or there.mine) then
      places[key], notes.has_news = nil, true
    end
  end
end

local function note_treasure(world, treasure)
  local key = atlas.key(treasure.x, treasure.y)
  notes.has_news = notes.has_news or not notes.loose[key]
  notes.loose[key] = { x = treasure.x, y = treasure.y, seen = world.tick }
end

local function note_stash(world, stash)
  local key = atlas.key(stash.x, stash.y)
  local note = notes.stashes[key] or { x = stash.x, y = stash.y, barred = 0 }
  if not note.owner then
    local x, y = world.width - 1 - stash.x, world.height - 1 - stash.y
    drop_guesses_near(stash)
    drop_guesses_near({ x = x, y = y })
    guess_stashes(world, stash)
  end
  notes.has_news = notes.has_news or note.treasure ~= stash.treasure
    or note.seen < world.tick - 1
  note.owner, note.treasure, note.seen = stash.name, stash.treasure, world.tick
  notes.stashes[key] = note
end

-- A player's score tells what its stash holds, from wherever it is met.
local function note_player(world, player)
  for _, note in pairs(notes.stashes) do
    if note.owner == player.name and note.seen < world.tick then
      note.treasure = math.floor(player.score / math.max(world.rules.deposit_points, 1))
      note.seen = world.tick
    end
  end
end

local held = 0

function notes.update(world)
  if world.tick == 0 then guess_stashes(world, world.stash) end
  notes.has_news = false
  forget_what_is_gone(world, notes.loose, world.treasures)
  forget_what_is_gone(world, notes.stashes, world.stashes)
  for _, treasure in ipairs(world.treasures) do note_treasure(world, treasure) end
  for _, stash in ipairs(world.stashes) do
    if not stash.mine then note_stash(world, stash) end
  end
  for _, player in ipairs(world.players) do note_player(world, player) end
  notes.was_robbed = world.stash.treasure < held
  held = world.stash.treasure
end

-- What a stash probably holds by now, if it has gone on as it began.
function notes.hoard(world, stash)
  local rate = (stash.treasure + 1) / (stash.seen + REFILL)
  local hoard = stash.treasure + rate * (world.tick - stash.seen)
  return stash.owner and hoard or hoard * FAITH
end

function notes.largest_hoard(world)
  local most = 0
  for _, stash in pairs(notes.stashes) do
    most = math.max(most, notes.hoard(world, stash))
  end
  return most
end

return notes
