local distances, queue, tail, steps

local function visit(there)
  if there < 0 or there > 1599 or there % 7 == 3 or distances[there] then return end
  tail = tail + 1
  distances[there], queue[tail] = steps, there
end

for _ = 1, 500 do
  distances, queue, tail = { [820] = 0 }, { 820 }, 1
  local head = 1
  while head <= tail do
    local here = queue[head]
    local x = here % 40
    steps = distances[here] + 1
    visit(here - 40)
    visit(here + 40)
    if x ~= 0 then visit(here - 1) end
    if x ~= 39 then visit(here + 1) end
    head = head + 1
  end
end
print(steps)
