local counts, most, commonest = {}, 0
for x, y in around(6) do
  local _, _, kind = look(x, y)
  if kind then
    counts[kind] = (counts[kind] or 0) + 1
    if counts[kind] >= most then most, commonest = counts[kind], kind end
  end
end
print(commonest)
print(most)
