"""The Ritual. This turns the contest's messages into the world that Lua has."""

from __future__ import annotations

import functools
import json
import os
import posixpath
import re
from dataclasses import dataclass, field
from typing import Callable, Mapping, Protocol, Sequence, Union, get_args

from . import _link, _paths, ritual_types
from ._link import Message
from ._paths import Place, Route
from .ritual_types import Direction, Entity, Kind, Minion, Rules, Summoner, Terrain

__all__ = [
    "STEPS", "Direction", "Entity", "Kind", "Memory", "Minion", "Order", "Route", "Rules", "Summoner", "Terrain",
    "World", "move", "play", "punch", "push", "summon",
]

STEPS: dict[Direction, Place] = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
"""How each direction changes x and y."""

Scalar = Union[float, bool, str, None]
Memory = Union[Scalar, Sequence[Scalar], Mapping[str, Scalar]]

# The contest's numbers count the words in these orders.
_DIRECTIONS: tuple[Direction, ...] = get_args(Direction)
_KINDS: tuple[Kind, ...] = get_args(Kind)
_TERRAINS: tuple[Terrain, ...] = get_args(Terrain)
_WALKABLE = {_TERRAINS.index("desert"), _TERRAINS.index("bush"), _TERRAINS.index("unseen")}
_UNSEEN = _TERRAINS.index("unseen")


@dataclass
class World(ritual_types.World):
    """What your summoner knows in one turn."""

    _tiles: list[list[Message]] = field(repr=False)
    _closed: set[Place] = field(repr=False)

    def tile(self, x: int, y: int) -> Terrain | None:
        """A tile's terrain as you see it now. None off the map."""
        return _TERRAINS[self._tiles[x][y]["background"]] if self._holds(x, y) else None

    def fogged(self, x: int, y: int) -> bool:
        """Whether the fog has taken a tile."""
        return self._holds(x, y) and bool(self._tiles[x][y]["isDamaging"])

    def free_sides(self) -> list[Direction]:
        """The directions in which you could step or summon."""
        taken = {(other.x, other.y) for other in self.entities}
        sides = {way: (self.me.x + dx, self.me.y + dy) for way, (dx, dy) in STEPS.items()}
        return [way for way, place in sides.items() if self._is_open(place) and place not in taken]

    def step_to(self, x: int, y: int) -> Route[Direction] | None:
        """The first step of a shortest path to a tile, and its length. None if you are there or no path is known.

        It uses the terrain as you last saw it, takes unseen land to be open, and goes round entities if it can.
        """
        crowd = {(other.x, other.y) for other in self.entities}
        return _paths.route((self.me.x, self.me.y), (x, y), STEPS, self._is_open, crowd)

    def _holds(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def _is_open(self, place: Place) -> bool:
        return place not in self._closed and 0 <= place[0] < self.width and 0 <= place[1] < self.height


@dataclass
class Order:
    """What a summoner does in a turn. move, punch, push and summon make one."""

    reply: Message


def _aimed(verb: str, direction: Direction) -> Order:
    if direction not in _DIRECTIONS:
        raise ValueError(f"{verb}: {direction!r} is not a direction; use one of {', '.join(_DIRECTIONS)}")
    return Order({"type": verb, "direction": _DIRECTIONS.index(direction)})


def move(direction: Direction | Route[Direction] | None) -> Order | None:
    """The order to step onto free desert or bush. It also takes what step_to gives, and waits for None."""
    if direction is None:
        return None
    return _aimed("move", direction.direction if isinstance(direction, Route) else direction)


def punch(direction: Direction) -> Order:
    """The order to hit whatever stands beside you, unless it flies."""
    return _aimed("punch", direction)


def push(direction: Direction) -> Order:
    """The order to shove whatever stands beside you one tile on, into water or lava too."""
    return _aimed("push", direction)


def summon(kind: Minion, direction: Direction, program: str, memory: Memory = None) -> Order:
    """The order to summon a minion beside you.

    The program "hunter" is the file hunter.minion.lua beside your script, or else hunter.minion. In Lua, its memory
    starts with the fields of a dict. In assembly, r0 starts as a number, boolean, string, or a list of one of those.
    A program such as "hunter.json" is sent as the contest's bytecode, which takes no memory.
    """
    if kind not in _KINDS[1:]:
        raise ValueError(f"summon: {kind!r} is not a kind of minion; use one of {', '.join(_KINDS[1:])}")
    order = _aimed("summon", direction)
    order.reply["entityType"] = _KINDS.index(kind)
    if program.endswith(".json") and memory is None:
        order.reply["code"] = json.loads((_link.FOLDER / program).read_bytes())
    else:
        order.reply.update(program=program, memory=memory, files=_files_of(program))
    return order


@functools.lru_cache(maxsize=256)
def _files_of(program: str) -> dict[str, str]:
    """A program and all that it loads. Grimoire cannot read them itself if the bot listens, or is in a container."""
    files: dict[str, str] = {}
    wanted = [name for name in (f"{program}.minion.lua", f"{program}.minion", program) if _is_code(name)][:1]
    while wanted:
        name = posixpath.normpath(wanted.pop())
        if name not in files and _is_code(name):
            text = files[name] = (_link.FOLDER / name).read_text(encoding="utf-8-sig", errors="replace")
            modules = re.findall(r"""\brequire\s*\(?\s*["']([\w./-]+?)(?:\.lua)?["']""", text)
            wanted += [module.replace(".", "/").lstrip("/") + ".lua" for module in modules]
            included = re.findall(r'(?i)\.include\s+"([^"]+)"', text)
            wanted += [posixpath.join(posixpath.dirname(name), other) for other in included]
    return files


def _is_code(name: str) -> bool:
    """Whether a file is a minion's, and lies in the bot's folder and out of hiding, even by way of links."""
    path, folder = (_link.FOLDER / name).resolve(), _link.FOLDER.resolve()
    if folder not in path.parents or os.path.isabs(name) or path.suffix not in (".minion", ".lua"):
        return False
    parts = (*path.relative_to(folder).parts, *posixpath.normpath(name).split("/"))
    return path.is_file() and not any(part.startswith(".") for part in parts)


class Bot(Protocol):
    def tick(self, world: World) -> Order | None:
        """Yours to define. It is called once a turn."""


class _Seat:
    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        self.rules = _link.pick(Rules, json.loads(os.environ.get("GRIMOIRE_RULES") or "{}"))
        self.id = ""
        self.tick = -1  # the contest's maps have no tick, so they are counted
        self.closed: set[Place] = set()

    def hear(self, message: Message) -> str | None:
        if message.get("gameStatus") == "start":
            self.id = message["id"]
        if "map" not in message:
            return None
        self.tick += 1
        return _link.reply(self.tick, lambda: self.decide(message), {"type": "nothing"})

    def decide(self, message: Message) -> Message:
        order = self.bot.tick(self.look(message))
        if order is not None and not isinstance(order, Order):
            raise TypeError(f'tick returned {order!r}; return an order, such as move("up"), or None')
        return order.reply if order else {"type": "nothing"}

    def look(self, message: Message) -> World:
        tiles: list[list[Message]] = message["map"]
        seen: dict[Place, Message] = {}
        for x, column in enumerate(tiles):
            for y, tile in enumerate(column):
                if tile["background"] not in _WALKABLE:
                    self.closed.add((x, y))
                elif self.closed and tile["background"] != _UNSEEN:
                    self.closed.discard((x, y))
                if "entity" in tile:
                    seen[x, y] = tile["entity"]
        x, y = next(place for place, entity in seen.items() if entity["id"] == self.id)
        own = seen.pop((x, y))
        entities = [self.entity(place, entity) for place, entity in seen.items()]
        entities.sort(key=lambda other: (abs(other.x - x) + abs(other.y - y), other.y, other.x))
        width, height = len(tiles), len(tiles[0])
        return World(
            tick=self.tick, width=width, height=height, rules=self.rules, entities=entities,
            fog=sum(tiles[ring][ring]["isDamaging"] for ring in range((min(width, height) + 1) // 2)),
            me=Summoner(id=self.id, x=x, y=y, life=own["life"], mana=own["mana"]),
            _tiles=tiles, _closed=self.closed,
        )

    def entity(self, place: Place, seen: Message) -> Entity:
        owner = seen.get("summonerID")
        return Entity(
            id=seen["id"], kind=_KINDS[seen.get("VMType", 0)], x=place[0], y=place[1], life=seen["life"],
            mine=owner == self.id, owner=owner,
        )


def play(new_bot: Callable[[], Bot]) -> None:
    """Plays a match with a new bot. With --listen PORT, it makes one for each connection instead."""
    parser = _link.options()
    parser.add_argument("--listen", type=int, metavar="PORT", help="serve the contest's protocol; 0 picks a free port")
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other machines in")
    options, _ = parser.parse_known_args()
    if options.listen is None:
        _link.play("ritual", _Seat(new_bot()), options.pdb)
    else:
        from .ritual_socket import listen

        listen(options.host, options.listen, lambda: _Seat(new_bot()))
