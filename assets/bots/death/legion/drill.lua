-- What every legionary knows. A signal is a letter and a square, sent in every eighth tick.
local drill = { home = bases[team] }
local abs = math.abs

function drill.far(to_x, to_y) return abs(to_x - x) + abs(to_y - y) end

function drill.signal(letter, at_x, at_y)
  if tick % 8 == 4 then broadcast(letter .. at_x * 8192 + at_y) end
end

-- The square of the nearest signal with a letter.
function drill.listen(letter)
  if tick % 8 ~= 5 then return end
  local least, found_x, found_y = math.huge
  for i = 1, #senders do
    if senders[i] == team and messages[i]:sub(1, 1) == letter then
      local code = tonumber(messages[i]:sub(2))
      local at_x, at_y = math.floor(code / 8192), code % 8192
      local far = drill.far(at_x, at_y)
      if far < least then least, found_x, found_y = far, at_x, at_y end
    end
  end
  return found_x, found_y
end

function drill.strike(at_x, at_y)
  local clear = at_x and clear_shot(at_x, at_y)
  if clear then fire(aim(at_x, at_y), 10) end
  return clear
end

-- The whole legion marches on the nearest base.
for name, base in pairs(bases) do
  if name ~= team and (not drill.foe or abs(base.x - drill.home.x) + abs(base.y - drill.home.y) < drill.march) then
    drill.foe, drill.march = base, abs(base.x - drill.home.x) + abs(base.y - drill.home.y)
  end
end

return drill
