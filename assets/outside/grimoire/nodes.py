"""Power Nodes."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Callable, Mapping, Protocol

from . import _link, _paths, nodes_types
from ._link import Message
from ._paths import Place, Route
from .nodes_types import Direction, Node, Owner, Resource, Rules, Terrain, Unit

__all__ = [
    "STEPS", "Action", "Direction", "Node", "Owner", "Point", "Resource", "Route", "Rules", "Terrain", "Unit", "World",
    "attack", "gather", "move", "play", "scan", "wait",
]

STEPS: dict[Direction, Place] = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
"""How each direction changes x and y."""

_TERRAINS: dict[str, Terrain] = {".": "floor", "X": "wall", "R": "resource", "P": "node"}


@dataclass
class Point:
    """Any tile, for step_to and distance."""

    x: int
    y: int


@dataclass
class World(nodes_types.World):
    """The whole board in one turn."""

    _ground: _Ground = field(repr=False)

    def tile(self, x: int, y: int) -> Terrain | None:
        """A tile's terrain. None off the map."""
        return self._ground.tiles.get((x, y))

    def step_to(self, start: Unit | Point, goal: Unit | Node | Resource | Point) -> Route[Direction] | None:
        """The first step of a shortest path, and its length. It goes round units if it can.

        None if the two are one tile, or there is no path.
        """
        crowd = {(unit.x, unit.y) for unit in self.units + self.enemies}
        return _paths.route((start.x, start.y), (goal.x, goal.y), STEPS, self._ground.is_open, crowd)

    def distance(self, start: Unit | Node | Resource | Point, goal: Unit | Node | Resource | Point) -> int | None:
        """The number of steps between two things, round walls but through units. None if there is no path."""
        return self._ground.steps_to((goal.x, goal.y)).get((start.x, start.y))


class _Ground:
    """The map, which never changes, and so the distances on it."""

    def __init__(self, rows: list[str]) -> None:
        self.tiles = {(x, y): _TERRAINS[symbol] for y, row in enumerate(rows) for x, symbol in enumerate(row)}
        self.measured: dict[Place, dict[Place, int]] = {}

    def is_open(self, place: Place) -> bool:
        return self.tiles.get(place, "wall") != "wall"

    def steps_to(self, goal: Place) -> dict[Place, int]:
        if not self.is_open(goal):
            return {}
        if goal not in self.measured:
            if len(self.measured) * len(self.tiles) > 2_000_000:  # about 200 MB
                self.measured.clear()
            reached = {place: route.steps for place, route in _paths.flood(goal, STEPS, self.is_open)}
            self.measured[goal] = {goal: 0, **reached}
        return self.measured[goal]


@dataclass
class Action:
    """What a unit does in a turn. move, gather, attack, scan and wait make one."""

    reply: Message


def _aimed(verb: str, direction: Direction) -> Action:
    if not isinstance(direction, str) or direction not in STEPS:
        raise ValueError(f"{verb}: {direction!r} is not a direction; use one of {', '.join(STEPS)}")
    return Action({"type": verb, "direction": direction})


def move(direction: Direction | Route[Direction] | None) -> Action:
    """The action of taking a step. It also takes what step_to gives, and waits for None."""
    if direction is None:
        return wait()
    return _aimed("move", direction.direction if isinstance(direction, Route) else direction)


def gather() -> Action:
    """The action of taking energy from the resource that the unit stands on."""
    return Action({"type": "gather"})


def attack(direction: Direction | None = None) -> Action:
    """The action of hitting an enemy beside the unit once all have moved: the one in a direction, or the weakest."""
    return Action({"type": "attack"}) if direction is None else _aimed("attack", direction)


def scan() -> Action:
    """The action of scanning, which changes nothing but its own cooldown."""
    return Action({"type": "scan"})


def wait() -> Action:
    """The action of doing nothing."""
    return Action({"type": "wait"})


class Bot(Protocol):
    def tick(self, world: World) -> Mapping[int, Action] | None:
        """Yours to define. It is called once a turn, and returns actions by unit id. A unit without one waits."""


class _Seat:
    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        self.start: Message = {}

    def hear(self, message: Message) -> str | None:
        if message["type"] == "start":
            self.start = {**message, "rules": _link.pick(Rules, message["rules"]), "grid": _Ground(message["grid"])}
            return None
        return _link.reply(message["tick"], lambda: self.decide(message), {"actions": []})

    def decide(self, message: Message) -> Message:
        actions = self.bot.tick(self.look(message)) or {}
        if not isinstance(actions, Mapping) or not all(isinstance(action, Action) for action in actions.values()):
            raise TypeError('tick must return actions by unit id, such as {unit.id: move("up")}')
        return {"actions": [{"unit": unit, **action.reply} for unit, action in actions.items()]}

    def look(self, message: Message) -> World:
        start = self.start
        return World(
            width=start["width"], height=start["height"], team=start["team"], rules=start["rules"],
            tick=message["tick"], energy=message["energy"], enemy_energy=message["enemy_energy"],
            held=message["held"], enemy_held=message["enemy_held"],
            units=[_link.pick(Unit, unit) for unit in message["units"]],
            enemies=[_link.pick(Unit, unit) for unit in message["enemies"]],
            nodes=[_link.pick(Node, node) for node in message["nodes"]],
            resources=[_link.pick(Resource, resource) for resource in message["resources"]],
            _ground=start["grid"],
        )


def play(new_bot: Callable[[], Bot]) -> None:
    """Plays a match with a new bot."""
    options, _ = _link.options().parse_known_args()
    _link.play("nodes", _Seat(new_bot()), options.pdb)
