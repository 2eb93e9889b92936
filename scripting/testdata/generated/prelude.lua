-- What the generated programs share. Output must not depend on addresses, on
-- the order of pairs, or on the sign of a zero or a nan: the manual lists those.
local kept, u, names = {}, nil, {}
local function id(...) return ... end
local function keep(f) kept[#kept + 1] = f end

local function show(v)
  if type(v) == "number" then return v ~= v and "nan" or v == 0 and "0" or tostring(v) end
  if type(v) == "string" then return "'" .. v:gsub("[^ -~]", function(c) return "\\" .. c:byte() end) .. "'" end
  return (v == nil or type(v) == "boolean") and tostring(v) or names[v] or type(v)
end

local function note(...)
  local shown = {}
  for i = 1, select("#", ...) do shown[i] = show((select(i, ...))) end
  print(#shown, table.concat(shown, " "))
end

local function try(f) note(pcall(f)) end

-- rounded hides the last bits, in which C libraries differ.
local function rounded(x) return x == x and x ~= 0 and string.format("%.10g", x) or x end

local function dump(t)
  local fields = {}
  for k, v in pairs(t) do fields[#fields + 1] = show(k) .. "=" .. show(v) end
  table.sort(fields)
  print(table.concat(fields, " "))
end

local function named(name, v) names[v] = name return v end

local function spy(event, ...)
  local results, count = { ... }, select("#", ...)
  return function(...) note(event, ...) return unpack(results, 1, count) end
end

local function run(body)
  note(pcall(body, 1, 2, 3, { n = 4, second = function(_, _, v) return v end }, "v", nil, false))
  for i = 1, math.min(#kept, 20) do note(pcall(kept[i], "w")) end
  kept = {}
end
