local co
co = coroutine.create(function(a, b)
  print(coroutine.status(co), coroutine.running() == co)
  local c, d = coroutine.yield(a + b)
  print(c, d)
  print(coroutine.resume(coroutine.create(function() return coroutine.status(co), coroutine.resume(co) end)))
  print(coroutine.resume(co))
  return coroutine.yield()
end)
print(type(co), coroutine.status(co), coroutine.running())
print(coroutine.resume(co, 1, 2))
print(coroutine.resume(co))
print(coroutine.resume(co, "x", nil, "z"))
print(coroutine.status(co), coroutine.resume(co))

local function walk(tree)
  if type(tree) ~= "table" then return coroutine.yield(tree) end
  for _, branch in ipairs(tree) do walk(branch) end
end
for leaf in coroutine.wrap(function() walk({ 1, { 2, { 3 } }, 4 }) end) do print(leaf) end

local shared = 0
local failing = coroutine.wrap(function() shared = shared + 1; error("broken") end)
print(pcall(function() failing() end))
print(pcall(failing))
shared = shared + 1
print(shared)
print(select(2, coroutine.resume(coroutine.create(function() error({ code = 7 }) end))).code)
print(({ [co] = "as a key" })[co])
