-- Your opponent in this lesson. It never moves.
function tick(world)
end
