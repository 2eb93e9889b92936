"""Explores until it sees treasure, and carries that home.

The manual's page "Bots in Python" tells what else a bot can do.
"""

from __future__ import annotations

from grimoire import draw, param
from grimoire.treasure import Order, World, drop, move, pick_up, play

# How many steps it will walk for a treasure that it has seen.
REACH = param("REACH", 12, 1, 40)


class Bot:
    """Each match makes one, so it remembers from tick to tick."""

    def __init__(self) -> None:
        self.finds: set[tuple[int, int]] = set()

    def tick(self, world: World) -> Order | None:
        """The game calls this once a tick, for the tick's order."""
        me, stash = world.me, world.stash
        self.remember(world)
        draw.chart("finds", len(self.finds))

        if me.carrying:
            draw.line(me.x, me.y, stash.x, stash.y, "green")
            if stash.distance == 0:
                return drop()
            return move(world.step_to(stash.x, stash.y))

        if (me.x, me.y) in self.finds:
            return pick_up()

        # You see through walls, so a find may be further than it looks.
        routes = [world.step_to(x, y) for x, y in sorted(self.finds)]
        near = [route for route in routes if route and route.steps <= REACH]
        if near:
            nearest = min(near, key=lambda route: route.steps)
            return move(nearest)
        return move(world.explore())

    def remember(self, world: World) -> None:
        """Forgets the finds in sight, and notes those still there."""
        self.finds = {
            (x, y) for x, y in self.finds if world.last_seen(x, y) != world.tick
        }
        self.finds |= {(seen.x, seen.y) for seen in world.treasures}
        for x, y in self.finds:
            draw.tile(x, y, "yellow")


if __name__ == "__main__":
    play(Bot)
