"""Walks to the middle, and sets wolves on whoever comes close.

The manual's page "Bots in Python" tells what else a bot can do.
"""

from __future__ import annotations

from grimoire import draw, param
from grimoire.ritual import Order, World, move, play, punch, summon

# How many steps away an enemy may be before a wolf is sent.
TEMPER = param("TEMPER", 8, 1, 20)
# How many ticks to wait between wolves.
PAUSE = param("PAUSE", 5, 1, 20)


class Bot:
    """Each match makes one, so it remembers from turn to turn."""

    def __init__(self) -> None:
        self.next_wolf = 0

    def tick(self, world: World) -> Order | None:
        """The game calls this once a turn, for the turn's order."""
        me = world.me
        middle = (world.width // 2, world.height // 2)
        draw.chart("mana", me.mana)

        # world.entities lists everyone else in sight, nearest first.
        for other in world.entities:
            if other.kind == "summoner":
                draw.line(me.x, me.y, other.x, other.y, "red")
                route = world.step_to(other.x, other.y)
                if route and route.steps == 1:
                    return punch(route.direction)
                if route and route.steps <= TEMPER and self.is_ready(world):
                    return self.send_wolf(world, (other.x, other.y))
                break

        # Mana that is full goes to waste.
        if me.mana >= world.rules.summoner_mana and self.is_ready(world):
            return self.send_wolf(world, middle)

        # The fog comes from the edges, so the middle is safe longest.
        draw.tile(*middle, "yellow")
        route = world.step_to(*middle)
        return move(route) if route and route.steps > 2 else None

    def is_ready(self, world: World) -> bool:
        has_mana = world.me.mana >= world.rules.wolf_cost
        has_room = bool(world.free_sides())
        return has_mana and has_room and world.tick >= self.next_wolf

    def send_wolf(self, world: World, goal: tuple[int, int]) -> Order:
        print("a wolf goes to", goal)  # this goes to the match log
        self.next_wolf = world.tick + PAUSE
        # The kind, the side, the program (wolf.minion), and its r0.
        return summon("wolf", world.free_sides()[0], "wolf", goal)


if __name__ == "__main__":
    play(Bot)
