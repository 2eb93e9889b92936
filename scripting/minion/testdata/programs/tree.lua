local function insert(node, key)
  if not node then return { key = key } end
  if key < node.key then node.left = insert(node.left, key) else node.right = insert(node.right, key) end
  return node
end

local function depth(node) return node and 1 + math.max(depth(node.left), depth(node.right)) or 0 end

local function walk(node, visit)
  if node == nil then return end
  walk(node.left, visit)
  visit(node.key)
  walk(node.right, visit)
end

local root
for i = 1, 10 do root = insert(root, i * me() % 11) end
local line = ""
walk(root, function(key) line = line .. key .. ";" end)
print(depth(root), line)
