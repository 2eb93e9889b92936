if memory.state == "rest" then
  memory.timer = memory.timer - 1
  if memory.timer <= 0 then memory.state = memory.last == "west" and "east" or "west" end
  return
end
local x, y = me()
local post = memory.state == "west" and memory.west or memory.east
if x ~= post then move_to(post, y) end
memory.last, memory.state, memory.timer = memory.state, "rest", 3
