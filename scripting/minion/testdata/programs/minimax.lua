local function copy(t)
  local c = {}
  for i = 1, #t do c[i] = t[i] end
  return c
end

local function search(piles, depth, mine)
  local best, move = mine and -math.huge or math.huge, nil
  for i, pile in ipairs(piles) do
    for take = 1, math.min(pile, 2) do
      local after = copy(piles)
      after[i] = pile - take
      local score = depth == 0 and after[1] - after[2] / 2 or search(after, depth - 1, not mine)
      if mine and score > best or not mine and score < best then best, move = score, i * 10 + take end
    end
  end
  if not move then return mine and -9 or 9 end
  return best, move
end

print(search({ me() - 7, 2, 1 }, 3, true))
print(search({ 0, 0 }, 2, false))
