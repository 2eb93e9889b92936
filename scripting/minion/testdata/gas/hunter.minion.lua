-- A wolf that chases the nearest enemy summoner, and howls at summoners and wolves.
-- With no prey in sight it follows its summoner's cat, or goes to its last goal.
local CAT_RANK = 100 -- ranks a cat behind any summoner
local x, y, _, howls = me()

local best = 1000
for tx, ty in around(memory.radius) do
  local _, _, kind, id, _, owner = look(tx, ty)
  if kind then
    local gap = math.max(math.abs(tx - x), math.abs(ty - y)) -- a howl covers a square
    local rank
    if owner == master() then
      rank = kind == CAT and gap + CAT_RANK
    elseif id ~= master() and (kind == SUMMONER or kind == WOLF) then
      if howls > 0 and gap <= memory.howl then
        memory.last_place = nil -- it stands still by choice
        use_ability()
      end
      rank = gap
    end
    if rank and rank <= best then
      best, memory.goal_x, memory.goal_y = rank, tx, ty
    end
  end
end

-- Standing where it stood last tick, with nobody to bite, it may have no path.
-- Then it tries only now and again.
if best ~= 1 then
  local place, last_place = x * 1024 + y, memory.last_place
  memory.last_place = place
  if place == last_place and math.random(0, 4) ~= 0 then wait() end
end
move_to(memory.goal_x, memory.goal_y)
