-- Written by Grimoire. `grimoire definitions` replaces this file.
-- It shows the Lua language server each file with a few words added. No file is changed.
local _, rootUri = ...
local uris = require("file-uri")

-- By the folder that holds their files.
local games = {
  -- GAMES
}

local function exists(path)
  local file = io.open(path)
  return file ~= nil and file:close()
end

-- A file belongs to the nearest folder with a bot.lua, or else to its own.
local function botFolder(path)
  local own = path:match("^(.*)/")
  local folder = own
  while folder and not exists(folder .. "/bot.lua") do folder = folder:match("^(.*)/") end
  return folder or own
end

local function pathOf(uri) return (uris.decode(uri):gsub("\\", "/")) end

local function gameOf(path)
  if path:lower():find("_test%.lua$") then return games["*_test.lua"] end
  if path:lower():find("%.minion%.lua$") then return games["*.minion.lua"] end
  local folder = path:sub(#pathOf(rootUri) + 2):lower():match("^([^/]+)/")
  return games[folder] or games[""]
end

-- The server looks only for NAME.lua. Minions' modules, and their library, are NAME.minion.lua.
function ResolveRequire(_, name)
  for _, folder in ipairs({ "/", "/.definitions/" }) do
    local path = pathOf(rootUri) .. folder .. name:gsub("%.", "/") .. ".minion.lua"
    if exists(path) then return { uris.encode(path) } end
  end
end

function OnSetText(uri, text)
  if text:find("^%-%-%-@meta") then return nil end
  local insertions = {}
  local function insert(at, words)
    insertions[#insertions + 1] = { start = at, finish = at - 1, text = words }
  end

  local game = gameOf(pathOf(uri))
  local opening = ""
  if game.locals ~= "" then
    opening = "---@diagnostic disable: redefined-local\n---@diagnostic disable-next-line: unused-local\n" .. game.locals .. ";\n\n"
  end

  -- The server would not take the types of a global function from its declaration.
  for name in string.gmatch(game.callbacks, "%S+") do
    for _, form in ipairs({ "function%s+" .. name .. "%s*%(", name .. "%s*=%s*function" }) do
      for at in text:gmatch("()%f[^\n\0]" .. form) do
        local annotation = "---@type " .. game.name .. "." .. name .. "\n"
        if at == 1 then opening = opening .. annotation else insert(at, annotation) end
      end
    end
  end
  if opening ~= "" then insert(1, opening) end

  -- A module of Grimoire's own has no file for the server to find.
  for first, rest, at in text:gmatch("require%s*%(%s*['\"]grimoire%.(%l)(%l*)['\"]%s*%)()") do
    insert(at, " --[[@as " .. game.name .. "." .. first:upper() .. rest .. "]]")
  end

  -- Of two bots' files with one name, it would pick either.
  local folder = botFolder(pathOf(uri))
  local inside = folder and folder:sub(#pathOf(rootUri) + 2) or ""
  if inside:find("^[^.'\"]+$") then
    for at, name in text:gmatch("require%s*%(?%s*['\"]()([%w_./-]+)['\"]") do
      local stem = folder .. "/" .. name:gsub("%.", "/")
      if exists(stem .. ".lua") or exists(stem .. ".minion.lua") or exists(stem .. "/init.lua") then
        insert(at, inside:gsub("/", ".") .. ".")
      end
    end
  end
  return insertions
end
