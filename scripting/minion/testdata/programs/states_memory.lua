if memory.mode == nil then
  memory.mode, memory.left = "scout", 2
elseif memory.mode == "scout" then
  memory.left = memory.left - 1
  if memory.left == 0 then memory.before, memory.mode = memory.mode, "strike" end
elseif memory.mode == "strike" then
  memory.before, memory.mode = memory.mode, "home"
else
  memory.mode, memory.before = memory.before, memory.mode
end
memory.toggle = not memory.toggle
if memory.toggle then print("on") end
print(memory.before == "scout", memory.before == "strike", memory.mode == "home", memory.left)
