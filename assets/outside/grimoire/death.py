"""The Game of Death. One bot runs the whole team, and knows all that its units sense."""

from __future__ import annotations

import json
import math
from dataclasses import asdict, dataclass, field
from typing import Callable, Mapping, Protocol, Sequence, get_args

from . import _link, death_types
from ._link import Message
from .death_types import Base, Broadcast, Move, Rules, Sighting, Unit

__all__ = ["Action", "Base", "Broadcast", "Move", "Rules", "Shot", "Sighting", "Unit", "UnitType", "World", "play"]

# These go clockwise. The last three moves are short names for others.
_FACINGS = ("up", "right", "down", "left")
_STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
_MOVES: tuple[Move, ...] = get_args(Move)


@dataclass
class UnitType:
    """One row of a team."""

    name: str
    count: int
    shape: Sequence[str] = ("@",)
    """Its rows, with forward at the top: "@" is the origin that it fires from, "#" another square and "." none."""
    at: Sequence[tuple[int, int]] = field(default_factory=list)
    """Where the first of them start, as squares rightward and backward of the base."""


@dataclass
class Shot:
    angle: float
    """Degrees clockwise from forward, as World.aim gives."""
    strength: float
    """From 1 to 10."""


@dataclass
class Action:
    """All that a unit does in a tick."""

    move: Move | None = None
    """Goes into the move pipe, if the unit is ready."""
    fire: Shot | None = None
    """A shot that hits another team's base takes a flag."""
    broadcast: str | None = None
    """A short text that every team finds in its messages in the next tick."""
    die: bool = False
    look: int | None = None
    """From the next tick on, gives the unit an env out to so many squares. 0 turns that off."""


@dataclass
class World(death_types.World):
    """What your team knows in one tick. Positions are in squares."""

    def step(self, move: Move) -> tuple[int, int]:
        """How a move changes x and y, for the way that your team faces."""
        turns = _MOVES.index(move)
        return _STEPS[(_FACINGS.index(self.facing) + (turns if turns < 4 else turns - 3)) % 4]

    def toward(self, unit: Unit, x: int, y: int) -> list[Move]:
        """The moves that lead toward a square, the best first. It does not count those still in the unit's pipe."""

        def gain(move: Move) -> int:
            dx, dy = self.step(move)
            return dx * (x - unit.x) + dy * (y - unit.y)

        return sorted((move for move in _MOVES[:4] if gain(move) > 0), key=gain, reverse=True)

    def aim(self, unit: Unit, x: float, y: float) -> float:
        """The angle at which a unit fires at a square."""
        return (math.degrees(math.atan2(x - unit.x, unit.y - y)) - 90 * _FACINGS.index(self.facing)) % 360

    def nearest_enemy(self, unit: Unit) -> Sighting | None:
        """The nearest to a unit of the others that any of your team sees."""

        def distance(other: Sighting) -> float:
            return math.hypot(other.x - unit.x, other.y - unit.y)

        return min(self.others, key=distance) if self.others else None


class Bot(Protocol):
    def tick(self, world: World) -> Mapping[int, Action] | None:
        """Yours to define. It is called once a tick, and returns actions by unit id."""


class _Seat:
    def __init__(self, bot: Bot, team: Sequence[UnitType]) -> None:
        self.bot = bot
        self.team = team
        self.start: Message = {}

    def hear(self, message: Message) -> str | None:
        if message["type"] == "team":
            return json.dumps({"format": 1, "units": [asdict(kind) for kind in self.team]})
        if message["type"] == "start":
            bases = {team: _link.pick(Base, base) for team, base in message["bases"].items()}
            self.start = {**message, "rules": _link.pick(Rules, message["rules"]), "bases": bases}
            return None
        return _link.reply(message["tick"], lambda: self.decide(message), {"actions": []})

    def decide(self, message: Message) -> Message:
        actions = self.bot.tick(self.look(message)) or {}
        if not isinstance(actions, Mapping) or not all(isinstance(action, Action) for action in actions.values()):
            raise TypeError('tick must return actions by unit id, such as {unit.id: Action(move="forward")}')
        return {"actions": [{"unit": unit, **_fields_of(action)} for unit, action in actions.items()]}

    def look(self, message: Message) -> World:
        start = self.start
        return World(
            team=start["team"], facing=start["facing"], bases=start["bases"], width=start["width"],
            height=start["height"], rules=start["rules"], tick=message["tick"],
            units=[_link.pick(Unit, unit) for unit in message["units"]],
            others=[_link.pick(Sighting, other) for other in message["others"]],
            messages=[_link.pick(Broadcast, heard) for heard in message["messages"]],
        )


def _fields_of(action: Action) -> Message:
    given: Message = {**vars(action), "fire": action.fire and vars(action.fire)}
    return {name: value for name, value in given.items() if value is not None and value is not False}


def play(new_bot: Callable[[], Bot], team: Sequence[UnitType]) -> None:
    """Plays a match with a new bot, which runs a team of some types of unit."""
    options, _ = _link.options().parse_known_args()
    _link.play("death", _Seat(new_bot(), team), options.pdb)
