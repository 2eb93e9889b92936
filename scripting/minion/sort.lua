-- table.sort. It takes the same steps as Lua 5.1's quicksort, so that equal items end in the same order.
return function(list, before)
  before = before or function(a, b) return a < b end
  local function swap(i, j) list[i], list[j] = list[j], list[i] end

  local function sort(first, last)
    while first < last do
      if before(list[last], list[first]) then swap(first, last) end
      if last - first == 1 then return end
      local middle = math.floor((first + last) / 2)
      if before(list[middle], list[first]) then
        swap(middle, first)
      elseif before(list[last], list[middle]) then
        swap(middle, last)
      end
      if last - first == 2 then return end

      local pivot, up, down = list[middle], first, last - 1
      swap(middle, down)
      while true do
        repeat up = up + 1 until not before(list[up], pivot)
        repeat down = down - 1 until not before(pivot, list[down])
        if down < up then break end
        swap(up, down)
      end
      swap(last - 1, up)
      sort(first, up - 1)
      first = up + 1
    end
  end
  sort(1, #list)
end
