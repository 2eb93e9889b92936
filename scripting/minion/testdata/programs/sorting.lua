local function shuffled(n)
	local t = {}
	for i = 1, n do t[i] = (i * me() + 7) % 13 - 6 end
	return t
end

local function quick(t, lo, hi)
	if lo >= hi then return end
	local pivot, i = t[hi], lo
	for j = lo, hi - 1 do
		if t[j] < pivot then t[i], t[j] = t[j], t[i]; i = i + 1 end
	end
	t[i], t[hi] = t[hi], t[i]
	quick(t, lo, i - 1)
	quick(t, i + 1, hi)
end

local function merged(t)
	if #t <= 1 then return t end
	local left, right = {}, {}
	for i, v in ipairs(t) do table.insert(i <= #t / 2 and left or right, v) end
	left, right = merged(left), merged(right)
	local out = {}
	while #left > 0 or #right > 0 do
		local from = (#right == 0 or #left > 0 and left[1] <= right[1]) and left or right
		out[#out + 1] = table.remove(from, 1)
	end
	return out
end

local a = shuffled(12)
quick(a, 1, #a)
print(table.concat(a, " "))
print(table.concat(merged(shuffled(11)), " "))

local b = shuffled(9)
repeat
	local swapped = false
	for i = #b, 2, -1 do
		if b[i] > b[i - 1] then b[i], b[i - 1], swapped = b[i - 1], b[i], true end
	end
until not swapped
print(table.concat(b))
