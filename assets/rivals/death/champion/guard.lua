-- A guard is a wall that shoots. Its bulk stops the shots that are meant for the base,
-- and makes its own cheap. As its power runs low, it waits for surer targets.
local gun = require("gun")

function life() gun(5 + 12 * power) end
