"""A team of ants that fetch flags, and shoot at whoever comes close.

The manual's page "Bots in Python" tells what else a bot can do.
"""

from __future__ import annotations

import math
import random

from grimoire import draw, param
from grimoire.death import Action, Base, Move, Shot, Unit, UnitType, World
from grimoire.death import play

TEAM = [UnitType("ant", count=40, shape=["@"])]

# How near an enemy or a base must be, in squares, to be shot at.
REACH = param("REACH", 12, 2, 26)
# The most steps that an ant takes aside when something is in its way.
DETOUR = param("DETOUR", 12, 1, 40)

MOVES: list[Move] = ["forward", "rightward", "backward", "leftward"]


class Bot:
    """Each match makes one, so it remembers from tick to tick."""

    def __init__(self) -> None:
        self.dice = random.Random(1)  # so that a match can be repeated
        self.detours: dict[int, list[Move]] = {}

    def tick(self, world: World) -> dict[int, Action]:
        """The game calls this once a tick, for actions by unit id."""
        living = [unit for unit in world.units if not unit.dead]
        draw.chart("carriers", sum(unit.flag != "" for unit in living))
        return {unit.id: self.act(world, unit) for unit in living}

    def act(self, world: World, unit: Unit) -> Action:
        here = (unit.x, unit.y)
        rivals = [base for team, base in world.bases.items() if team != world.team]
        goal = min(rivals, key=lambda base: math.dist(here, (base.x, base.y)))
        if unit.flag:
            goal = world.bases[world.team]
            draw.line(unit.x, unit.y, goal.x, goal.y, "yellow")

        # A shot that hits another team's base takes a flag.
        action = Action(move=self.walk(world, unit, goal))
        for target in (None if unit.flag else goal, world.nearest_enemy(unit)):
            if target and math.dist(here, (target.x, target.y)) <= REACH:
                action.fire = Shot(world.aim(unit, target.x, target.y), 5)
                draw.tile(target.x, target.y, "red")
                break
        return action

    def walk(self, world: World, unit: Unit, goal: Base) -> Move | None:
        if not unit.ready:
            return None
        detour = self.detours.setdefault(unit.id, [])
        if unit.blocked and not detour:
            detour += [self.dice.choice(MOVES)] * self.dice.randint(1, DETOUR)
        if detour:
            return detour.pop()
        return next(iter(world.toward(unit, goal.x, goal.y)), None)


if __name__ == "__main__":
    play(Bot, TEAM)
