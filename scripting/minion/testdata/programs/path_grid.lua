local px,py=me()
local grid={}
for y=py-4,py+4 do
  grid[y]={}
  for x=px-4,px+4 do grid[y][x]=look(x,y)==MOUNTAIN and -1 or 99 end
end
local function fill(x,y,d)
  if not grid[y] or not grid[y][x] or grid[y][x]<=d then return end
  grid[y][x]=d
  for _,s in ipairs{{1,0},{-1,0},{0,1},{0,-1}} do fill(x+s[1],y+s[2],d+1) end
end
fill(px,py,0)
for y=py-4,py+4 do
  local row=""
  for x=px-4,px+4 do row=row..(grid[y][x]<0 and "#" or grid[y][x]).." " end
  print(row)
end
