-- What the champion remembers: where treasure lies, and how fast it is being robbed.

local notes = { loose = {}, stashes = {}, losses = {} }

local function key(at) return at.y * 1024 + at.x end

local function in_sight(world, at)
  local far = math.max(math.abs(at.x - world.me.x), math.abs(at.y - world.me.y))
  return far <= world.rules.vision
end

local held = 0

function notes.update(world)
  for place, treasure in pairs(notes.loose) do
    if in_sight(world, treasure) then notes.loose[place] = nil end
  end
  for _, t in ipairs(world.treasures) do
    notes.loose[key(t)] = { x = t.x, y = t.y, seen = world.tick }
  end
  for _, s in ipairs(world.stashes) do
    if not s.mine then
      local note = notes.stashes[key(s)] or { x = s.x, y = s.y, barred = 0 }
      note.treasure, note.seen = s.treasure, world.tick
      notes.stashes[key(s)] = note
    end
  end
  if world.stash.treasure < held then table.insert(notes.losses, world.tick) end
  held = world.stash.treasure
end

-- The treasures that were stolen from us in the last so many ticks.
function notes.lost_within(world, ticks)
  local count = 0
  for _, tick in ipairs(notes.losses) do
    if tick > world.tick - ticks then count = count + 1 end
  end
  return count
end

return notes
