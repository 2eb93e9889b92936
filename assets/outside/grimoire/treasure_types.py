"""What a bot sees in Treasure War. Generated from the game's description: do not edit."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

Direction = Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"]
Terrain = Literal["floor", "wall", "unseen"]


@dataclass
class Rules:
    max_ticks: int = 1000
    """Ticks after which players rank by score."""
    lua_budget: int = 1000000
    """Lua instructions that one call of a bot may use."""
    treasure_per_player: int = 1
    """The ground is topped up to this many treasures for each player."""
    health: int = 100
    """Health at the start, and after each death."""
    damage: int = 10
    """Damage of an attack."""
    vision: int = 2
    """How many tiles a player sees in every direction."""
    deposit_points: int = 10
    """Points for a treasure put in your stash."""
    theft_penalty: int = 10
    """Points lost for a treasure stolen from your stash."""
    kill_points: int = 1
    """Points for killing a player."""


@dataclass
class Player:
    name: str
    """"player 1" and so on, or in a live game the name that it chose."""
    x: int
    """The column, from 0 at the left."""
    y: int
    """The row, from 0 at the top."""
    distance: int
    """Steps from you if there were no walls: 0 is underfoot, 1 is beside you."""
    health: int
    """The health that is left."""
    score: int
    """Its points so far."""
    carrying: bool
    """Whether it holds a treasure, and so cannot attack."""
    item: str | None
    """The name of the treasure that it holds."""


@dataclass
class Stash:
    name: str
    """Its owner's name."""
    x: int
    """The column, from 0 at the left."""
    y: int
    """The row, from 0 at the top."""
    distance: int
    """Steps from you if there were no walls: 0 is underfoot, 1 is beside you."""
    treasure: int
    """How many treasures it holds."""
    mine: bool
    """Whether it is yours."""


@dataclass
class Treasure:
    name: str
    """What it is. All are worth the same."""
    x: int
    """The column, from 0 at the left."""
    y: int
    """The row, from 0 at the top."""
    distance: int
    """Steps from you if there were no walls: 0 is underfoot, 1 is beside you."""


@dataclass
class Message:
    notice: str | None
    """Something that happened to you."""
    error: str | None
    """Why your order did nothing."""


@dataclass
class World:
    tick: int
    """The current tick, counted from 0."""
    width: int
    """The map's width. x runs from 0 in the west."""
    height: int
    """The map's height. y runs from 0 in the north."""
    rules: Rules
    """Every setting of the match by name, such as world.rules.vision."""
    me: Player
    """You: name, x, y, health, score, carrying, and item: the name of what you carry."""
    stash: Stash
    """Your stash, wherever you are: x, y, distance, and treasure: how many it holds."""
    players: list[Player]
    """The others that you see, nearest first. Each is like world.me, with a distance."""
    stashes: list[Stash]
    """The stashes that you see, nearest first. Each is like world.stash, with its owner's name, and mine."""
    treasures: list[Treasure]
    """The treasures that you see on the ground, nearest first: name, x, y and distance."""
    messages: list[Message]
    """What happened to you in the last tick. Each has a notice or an error."""
