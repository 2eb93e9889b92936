local heap, size = {}, 0

local function push(item)
  size = size + 1
  heap[size] = item
  local i = size
  while i > 1 and heap[math.floor(i / 2)].cost > heap[i].cost do
    local parent = math.floor(i / 2)
    heap[i], heap[parent] = heap[parent], heap[i]
    i = parent
  end
end

local function pop()
  local top = heap[1]
  heap[1] = heap[size]
  heap[size] = nil
  size = size - 1
  local i = 1
  repeat
    local least = i
    for child = 2 * i, math.min(2 * i + 1, size) do
      if heap[child].cost < heap[least].cost then least = child end
    end
    local settled = least == i
    heap[i], heap[least], i = heap[least], heap[i], least
  until settled
  return top
end

local x, y = me()
for tx, ty in around(2) do push({ cost = math.abs(tx - x) * 1.5 + (ty - y) ^ 2 / 4, x = tx, y = ty }) end
while size > 0 do
  local tile = pop()
  print(tile.cost, tile.x, tile.y)
end
