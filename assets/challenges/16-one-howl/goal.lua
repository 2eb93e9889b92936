local function most_in_one_howl(mice)
  local most = 0
  for _, left in ipairs(mice) do
    for _, top in ipairs(mice) do
      local count = 0
      for _, mouse in ipairs(mice) do
        if math.abs(left.x + 3 - mouse.x) <= 3 and math.abs(top.y + 3 - mouse.y) <= 3 then count = count + 1 end
      end
      most = math.max(most, count)
    end
  end
  return most
end

local most

function goal(state, start)
  local wolf = find(state.entities, {kind = "wolf", seat = 0})
  most = most or most_in_one_howl(find_all(start.entities, {kind = "mouse"}))
  if wolf.uses > 0 then return "The wolf has not howled." end
  local killed = #find_all(state.events, {type = "hit", cause = "howl", target = "mouse"})
  if killed < most then lose(("The howl killed %d, where it could have killed %d."):format(killed, most)) end
  return true
end
