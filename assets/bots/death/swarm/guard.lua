-- A guard answers calls for help near home, and then goes back to its post.
local common, walk = require("common"), require("walk")
local post_x, post_y, call_x, call_y
local called = -100

function birth()
  post_x, post_y = x, y
end

function life()
  local heard_x, heard_y = common.hear("help")
  if heard_x and math.abs(heard_x - post_x) + math.abs(heard_y - post_y) < 45 then
    call_x, call_y, called = heard_x, heard_y, tick
  end
  if common.shoot(nearest_enemy()) then return end
  if tick - called < 30 then
    walk(call_x, call_y)
  elseif common.distance(post_x, post_y) > 2 then
    walk(post_x, post_y)
  end
end
