local x, t, log = me(), { 1, 2, 3 }, ""
local function note(s, v) log = log .. s; return v end
local function bump() x = x + 1; return x end
local function swap() t = { 7, 8, 9 }; return 2 end
print(x + bump(), bump() + x, x .. bump(), x < bump(), x, bump())
print(t[swap()], note("a", nil) and note("b", 1), note("c", false) or note("d", 0), log)
local i = 1
i, t[i] = i + 1, 20
t[i], i = 30, i + 1
print(i, t[1], t[2], t[3])
local a, b, c = (function() return 1, 2, 3 end)(), 10
print(a, b, c, 0 and "zero", "" and "empty", not nil == true, -2 ^ 2, 2 ^ 3 ^ 2, -x % 4, x % -4, 7 / 2)
