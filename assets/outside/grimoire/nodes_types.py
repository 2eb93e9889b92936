"""What a bot sees in Power Nodes. Generated from the game's description: do not edit."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

Direction = Literal["up", "down", "left", "right"]
Terrain = Literal["floor", "wall", "resource", "node"]
Owner = Literal["me", "enemy", "nobody"]


@dataclass
class Rules:
    max_ticks: int = 1000
    """Turns after which the tiebreaker decides."""
    win_points: int = 2
    """Points for a win."""
    draw_points: int = 1
    """Points for a draw."""
    hold_turns: int = 5
    """Turns in a row that a team must end with every node, to win."""
    lua_budget: int = 1000000
    """Lua instructions that one call of a bot may use."""
    start_energy: int = 10
    """A team's energy at the start, unless the map says."""
    max_energy: int = 100
    """The most energy that a team can have. Reaching it wins."""
    gather_energy: int = 10
    """Energy from one gather."""
    refill_turns: int = 20
    """Turns for which a gathered resource is empty."""
    unit_health: int = 20
    """A unit's health at the start, unless the map says."""
    attack_damage: int = 10
    """Damage of an attack."""
    attack_cooldown: int = 2
    """Turns from one attack to the next."""
    scan_cooldown: int = 3
    """Turns from one scan to the next."""


@dataclass
class Unit:
    x: int
    """The column, from 0 at the left."""
    y: int
    """The row, from 0 at the top."""
    id: int
    """Counts from 1 in each team, and stays the same for the whole match."""
    health: int
    """The health that is left."""
    attack_cooldown: int
    """Turns until it can attack; 0 if it can now."""
    scan_cooldown: int
    """Turns until it can scan; 0 if it can now."""
    blocked: bool
    """Whether another unit stopped its move last turn."""


@dataclass
class Node:
    x: int
    """The column, from 0 at the left."""
    y: int
    """The row, from 0 at the top."""
    owner: Owner
    """The last team that stood on it."""


@dataclass
class Resource:
    x: int
    """The column, from 0 at the left."""
    y: int
    """The row, from 0 at the top."""
    ready_in: int
    """Turns until it can be gathered; 0 if it can now."""


@dataclass
class World:
    tick: int
    """The current turn, counted from 0."""
    width: int
    """The number of columns."""
    height: int
    """The number of rows."""
    team: int
    """Your team: 1 or 2."""
    energy: int
    """Your team's energy."""
    enemy_energy: int
    """The other team's energy."""
    held: int
    """How many turns in a row your team has ended with every node."""
    enemy_held: int
    """How many turns in a row the other team has ended with every node."""
    units: list[Unit]
    """Your living units. Each has id, x, y, health, attack_cooldown, scan_cooldown, and blocked: whether a unit
    stopped its last move."""
    enemies: list[Unit]
    """The other team's living units, with the same fields."""
    nodes: list[Node]
    """Every node, row by row: x, y, and owner, which is "me", "enemy" or "nobody"."""
    resources: list[Resource]
    """Every resource, row by row: x, y, and ready_in, the turns until it can be gathered."""
    rules: Rules
    """Every setting of the match by name, such as world.rules.hold_turns."""
