"""Sends each unit to a node or resource, and fights what it meets.

The manual's page "Bots in Python" tells what else a bot can do.
"""

from __future__ import annotations

from grimoire import draw, param
from grimoire.nodes import Action, Node, Resource, Unit, World
from grimoire.nodes import attack, gather, move, play

# How many steps further a unit goes for energy than for a node.
GREED = param("GREED", 3, -10, 10)


class Bot:
    """Each match makes one, so it can remember from turn to turn."""

    def tick(self, world: World) -> dict[int, Action]:
        """The game calls this once a turn, for actions by unit id."""
        draw.chart("lead", world.energy - world.enemy_energy)
        goals: list[Node | Resource] = []
        goals += [node for node in world.nodes if node.owner != "me"]
        goals += [spot for spot in world.resources if spot.ready_in == 0]
        return {unit.id: self.act(world, unit, goals) for unit in world.units}

    def act(
        self, world: World, unit: Unit, goals: list[Node | Resource]
    ) -> Action:
        """Takes the unit's goal off the list, so no other goes there."""
        beside = any(world.distance(e, unit) == 1 for e in world.enemies)
        if beside and unit.attack_cooldown == 0:
            return attack()

        def cost(goal: Node | Resource) -> int:
            steps = world.distance(unit, goal)
            if steps is None:
                return 1_000_000
            return steps - GREED if isinstance(goal, Resource) else steps

        if not goals:
            return attack()
        goal = min(goals, key=cost)
        goals.remove(goal)
        draw.line(unit.x, unit.y, goal.x, goal.y)
        if (goal.x, goal.y) == (unit.x, unit.y):
            return gather()
        # Two units that want one tile both stay, so give way at times.
        if unit.blocked and (world.tick + unit.id) % 3 == 0:
            return attack()
        return move(world.step_to(unit, goal))


if __name__ == "__main__":
    play(Bot)
