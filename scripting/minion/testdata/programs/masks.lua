local blocked, n = 0, 0
for x, y in around(1) do
  local terrain, _, kind = look(x, y)
  if terrain == MOUNTAIN or kind then blocked = bit.bor(blocked, bit.lshift(1, n)) end
  n = n + 1
end
local function has(mask, i) return bit.band(bit.rshift(mask, i), 1) == 1 end
local text = ""
for i = 8, 0, -1 do text = text .. (has(blocked, i) and "1" or "0") end
memory.history = bit.band(bit.bxor(bit.lshift(memory.history or 1, 3), blocked), 0xFFFFFF)
print(text, memory.history, blocked % 2 ^ 4, math.floor(blocked / 2 ^ 4), math.pow(n, 2))
