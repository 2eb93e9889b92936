"""Treasure War. This turns the original server's messages into the world that Lua has."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Callable, Protocol

from . import _link, _paths, treasure_types
from ._link import Message
from ._paths import Place, Route
from .treasure_types import Direction, Player, Rules, Stash, Terrain, Treasure

__all__ = [
    "STEPS", "Direction", "Order", "Player", "Route", "Rules", "Stash", "Terrain", "Treasure", "World",
    "attack", "drop", "move", "pick_up", "play", "throw",
]

STEPS: dict[Direction, Place] = {
    "n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0), "ne": (1, -1), "se": (1, 1), "sw": (-1, 1), "nw": (-1, -1),
}
"""How each direction changes x and y."""


@dataclass
class World(treasure_types.World):
    """What your player knows in one tick."""

    _terrain: dict[Place, Terrain] = field(repr=False)
    _seen_at: dict[Place, int] = field(repr=False)

    def tile(self, x: int, y: int) -> Terrain | None:
        """A tile's terrain, which is "unseen" if you have never seen it. None off the map."""
        return self._terrain.get((x, y), "unseen") if 0 <= x < self.width and 0 <= y < self.height else None

    def last_seen(self, x: int, y: int) -> int | None:
        """The tick at which you last saw a tile, or None."""
        return self._seen_at.get((x, y))

    def step_to(self, x: int, y: int) -> Route[Direction] | None:
        """The first step of a shortest path to a tile, and its length. None if you are there or there is no way.

        It keeps to floor that you have seen if it can, else takes unseen tiles to be open, and goes round players.
        """
        here, crowd = (self.me.x, self.me.y), {(other.x, other.y) for other in self.players}
        known = _paths.route(here, (x, y), STEPS, lambda place: self._terrain.get(place) == "floor", crowd)
        return known or _paths.route(here, (x, y), STEPS, self._may_be_open, crowd)

    def explore(self) -> Route[Direction] | None:
        """Like step_to, toward the nearest tile that you have never seen, or else the floor unseen for longest."""
        stalest, since = None, self.tick
        for place, _ in _paths.flood((self.me.x, self.me.y), STEPS, self._may_be_open):
            if place not in self._seen_at:
                return self.step_to(*place)
            if self._seen_at[place] < since:
                stalest, since = place, self._seen_at[place]
        return self.step_to(*stalest) if stalest else None

    def _may_be_open(self, place: Place) -> bool:
        return self.tile(*place) in ("floor", "unseen")


@dataclass
class Order:
    """What a player does in a tick. move, attack, throw, pick_up and drop make one."""

    reply: Message


def _aimed(verb: str, direction: Direction) -> Order:
    if not isinstance(direction, str) or direction not in STEPS:
        raise ValueError(f"{verb}: {direction!r} is not a direction; use one of {', '.join(STEPS)}")
    return Order({"type": verb, "dir": direction})


def move(direction: Direction | Route[Direction] | None) -> Order | None:
    """The order to step onto floor where nobody stands. It also takes what step_to gives, and waits for None."""
    if direction is None:
        return None
    return _aimed("move", direction.direction if isinstance(direction, Route) else direction)


def attack(direction: Direction) -> Order:
    """The order to hit the player beside you. Your hands must be empty."""
    return _aimed("attack", direction)


def throw(direction: Direction) -> Order:
    """The order to send your treasure one tile, onto the floor or into a stash."""
    return _aimed("throw", direction)


def pick_up() -> Order:
    """The order to take the treasure that you stand on, or one from another's stash."""
    return Order({"type": "pick up"})


def drop() -> Order:
    """The order to put your treasure down. On your stash, that scores."""
    return Order({"type": "drop"})


class Bot(Protocol):
    def tick(self, world: World) -> Order | None:
        """Yours to define. It is called once a tick."""


class _Seat:
    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        self.start: Message = {}
        self.terrain: dict[Place, Terrain] = {}
        self.seen_at: dict[Place, int] = {}

    def hear(self, message: Message) -> str | None:
        if message["type"] == "start":
            self.start = {**message, "rules": _link.pick(Rules, message["rules"])}
            return None
        return _link.reply(message["tick"], lambda: self.decide(message), {"type": "nothing"})

    def decide(self, message: Message) -> Message:
        order = self.bot.tick(self.look(message))
        if order is not None and not isinstance(order, Order):
            raise TypeError(f'tick returned {order!r}; return an order, such as move("ne"), or None')
        return order.reply if order else {"type": "nothing"}

    def look(self, message: Message) -> World:
        you = message["you"]
        home = you["stash_location"]

        def distance(to: Message) -> int:
            return int(max(abs(to["x"] - you["position"]["x"]), abs(to["y"] - you["position"]["y"])))

        def player(seen: Message) -> Player:
            at, item = seen["position"], seen["item_in_hand"]
            return Player(
                name=seen["name"], x=at["x"], y=at["y"], distance=distance(at), health=seen["health"],
                score=seen["score"], carrying=seen["carrying_treasure"], item=item["name"] if item else None,
            )

        def stash(seen: Message) -> Stash:
            return Stash(
                name=seen["name"], x=seen["x"], y=seen["y"], distance=distance(seen), treasure=seen["treasure"],
                mine=(seen["x"], seen["y"]) == (home["x"], home["y"]),
            )

        def treasure(seen: Message) -> Treasure:
            return Treasure(name=seen["name"], x=seen["x"], y=seen["y"], distance=distance(seen))

        for tile in message["tiles"]:
            if tile["type"] in ("floor", "wall"):
                self.terrain[tile["x"], tile["y"]] = tile["type"]
                self.seen_at[tile["x"], tile["y"]] = message["tick"]
        stashes = [tile for tile in message["tiles"] if tile["type"] == "stash"]
        return World(
            tick=message["tick"], width=self.start["width"], height=self.start["height"], rules=self.start["rules"],
            me=player(you), stash=stash({**home, "name": you["name"], "treasure": message["stashed"]}),
            players=[player(seen) for seen in sorted(message["nearby_players"], key=distance)],
            stashes=[stash(seen) for seen in sorted(stashes, key=distance)],
            treasures=[treasure(seen) for seen in sorted(message["nearby_items"], key=distance)],
            messages=[_link.pick(treasure_types.Message, told) for told in message["messages"]],
            _terrain=self.terrain, _seen_at=self.seen_at,
        )


def play(new_bot: Callable[[], Bot]) -> None:
    """Plays a match with a new bot."""
    options, _ = _link.options().parse_known_args()
    _link.play("treasure", _Seat(new_bot()), options.pdb)
