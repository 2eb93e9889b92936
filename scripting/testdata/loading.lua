local function reader(...)
  local pieces = { ... }
  return function() return table.remove(pieces, 1) end
end
print(load(reader("return ", 4, "2, ..."))("more"))
print(load(reader("return 1", "", "+ 1"))())
print(pcall(load(reader("error('here')"))))
print(pcall(load(reader("error('here')"), "=name")))
print(load(reader("x = ")) == nil)
-- Inside pcall, lua5.1 adds no traceback to the messages.
pcall(function()
  print(load(reader({})))
  print(load(function() error("unreadable", 0) end))
end)
print(pcall(load, "return 1"))

local environment = { getfenv = getfenv }
local function third() return getfenv(3) == environment end
local protect = pcall
print(setfenv(function() local _, same = protect(third) return same end, environment)())
