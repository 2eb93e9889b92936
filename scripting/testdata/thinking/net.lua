-- a small neural network
local W = {}
for l = 1, 3 do W[l] = {} for i = 1, 32 do W[l][i] = {} for j = 1, 32 do W[l][i][j] = math.sin(l * i + j) / 6 end end end
function work() local t = 0
  for s = 1, 40 do local v = {} for i = 1, 32 do v[i] = (s * i % 7) / 7 end
    for l = 1, 3 do local o = {} for i, row in ipairs(W[l]) do local sum = 0 for j = 1, #row do sum = sum + row[j] * v[j] end o[i] = 1 / (1 + math.exp(-sum)) end v = o end
    t = t + v[1] end
  return t end
