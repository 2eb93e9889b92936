-- Waits for its time, and then flies at the middle.
memory.delay = memory.delay - 1
if memory.delay < 0 then move_to(5, 5) end
