-- Gives lua5.1 what a minion has. The board is that of hills, in harness_test.go.
memory = {}
DESERT, MOUNTAIN, SUMMONER, CAT, WOLF = 0, 1, 0, 3, 6

local occupants = {
  ["10 20"] = { WOLF, "self", 40, "master" },
  ["9 21"] = { SUMMONER, "master", 100 },
  ["13 18"] = { SUMMONER, "rival", 70 },
  ["12 23"] = { WOLF, "wolf", 25, "rival" },
  ["7 17"] = { CAT, "cat", 20, "rival" },
}

function me() return 10, 20, 40, 2 end
function master() return "master" end
function map_size() return 50, 50 end

function look(x, y)
  return (x * 7 + y * 13) % 9 == 2 and MOUNTAIN or DESERT, false, unpack(occupants[x .. " " .. y] or {}, 1, 4)
end

function around(radius, x, y)
  x, y = x or 10, y or 20
  return coroutine.wrap(function()
    for tx = math.max(x - radius, 0), math.min(x + radius, 49) do
      for ty = math.max(y - radius, 0), math.min(y + radius, 49) do coroutine.yield(tx, ty) end
    end
  end)
end

-- The bits of numbers that are not negative.
local function bitwise(rule)
  return function(a, b)
    local result = 0
    for place = 0, 30 do
      if rule(math.floor(a / 2 ^ place) % 2 + math.floor(b / 2 ^ place) % 2) then result = result + 2 ^ place end
    end
    return result
  end
end

bit = {
  band = bitwise(function(ones) return ones == 2 end),
  bor = bitwise(function(ones) return ones > 0 end),
  bxor = bitwise(function(ones) return ones == 1 end),
  lshift = function(a, n) return a * 2 ^ n end,
  rshift = function(a, n) return math.floor(a / 2 ^ n) end,
}
