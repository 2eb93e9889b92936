memory.share = (memory.share or 8) / 2
memory.count = (memory.count or 0) + 1
memory.state = memory.count % 2 == 0 and "even" or false
print(memory.share, memory.count, memory.state, memory.count .. "")
