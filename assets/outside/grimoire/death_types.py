"""What a bot sees in The Game of Death. Generated from the game's description: do not edit."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

Move = Literal["forward", "rightward", "backward", "leftward", "right", "back", "left"]


@dataclass
class Rules:
    max_ticks: int = 2000
    """Ticks after which the game ends."""
    lua_budget: int = 10000
    """Lua instructions that one unit may use in a call."""
    captures_to_win: int = 0
    """Flags that end the game once one team has brought them home. 0 is no limit."""
    deaths_to_end: int = 0
    """Dead units, of all teams together, that end the game. 0 is no limit."""
    teams_left: int = 1
    """The game ends when a team is wiped out and no more than this many still have units."""
    max_units: int = 500
    """The most units of a team. A larger one is scaled down, type by type."""
    team_size: int = 0
    """If not 0, every team is scaled to this many units."""
    field_size: int = 256
    """The side of a generated field, in squares. It is rounded up to a multiple of 8."""
    base_distance: int = 40
    """The least distance between two bases, in squares."""
    home_radius: int = 4
    """How near its base a square of a unit must be, along each axis and in sight of it, for its flag to count."""
    vision: int = 16
    """How far a unit sees along each axis, in squares."""
    show_teams: int = 1
    """A unit tells friends from enemies by sight. When it is off (0), every other unit counts as an enemy."""
    messages_per_tick: int = 16
    """The broadcasts of one team that are heard in a tick. Its units take turns to come first."""
    message_bytes: int = 64
    """The longest broadcast."""
    bytes_per_square: int = 2000
    """The weight that counts as much as one square: bulk = size + weight / this."""
    stride_base: int = 600
    """In thousandths. Ticks from one move to the next = this + stride_bulk × bulk, and at least 1."""
    stride_bulk: int = 120
    """In thousandths. The ticks that each unit of bulk adds to stride_base."""
    pipe_extra: int = 1
    """The length of the move pipe = the ticks from one move to the next, rounded up, + this."""
    max_strength: int = 10
    """The strongest shot."""
    speed_base: int = 2000
    """In thousandths. A shot's squares a tick = this + speed_gain × strength."""
    speed_gain: int = 500
    """In thousandths. The squares a tick that each unit of strength adds to speed_base."""
    range_base: int = 6
    """A shot's range in squares = this + range_gain × strength."""
    range_gain: int = 2
    """The squares that each unit of strength adds to range_base."""
    damage: int = 40
    """In thousandths. The hp that a hit takes = this × the shot's speed / (the target's bulk + armour)."""
    shot_cost: int = 200
    """In thousandths. The power that a shot takes = this × its speed / (the firer's bulk + armour)."""
    armour: int = 1000
    """In thousandths. It is added to bulk in the formulas of damage and shot_cost."""
    friendly_fire: int = 1
    """When it is off (0), shots pass through the firer's own team."""
    heal: int = 50
    """In thousandths. The hp that a unit gains at a time."""
    heal_base: int = 10000
    """In thousandths. Ticks between gains of hp = this + heal_bulk × bulk, rounded up. A hit starts the wait
    again."""
    heal_bulk: int = 1000
    """In thousandths. The ticks that each unit of bulk adds to heal_base."""
    recharge: int = 100
    """In thousandths. The power that a unit gains at a time."""
    recharge_base: int = 5000
    """In thousandths. Ticks between gains of power = this + recharge_bulk × bulk, rounded up."""
    recharge_bulk: int = 500
    """In thousandths. The ticks that each unit of bulk adds to recharge_base."""
    power_resume: int = 300
    """In thousandths. The power that a unit needs before it fires again, once it has run out."""


@dataclass
class Base:
    x: int
    y: int


@dataclass
class Unit:
    id: int
    """The unit's number within its team, from 1."""
    name: str
    """The name of its type."""
    x: int
    """The column of the unit's firing origin, from 0 at the left."""
    y: int
    """Its row, from 0 at the top."""
    hp: float
    """Health, from 0 to 1."""
    power: float
    """Firing power, from 0 to 1."""
    flag: str
    """The team whose flag the unit carries, or the empty text."""
    ready: bool
    """Whether the pipe takes a move in this tick."""
    blocked: bool
    """Whether something was in the way of the last move that came out of the pipe."""
    dead: bool
    """Whether it died in the last tick. It can then only broadcast."""
    env: list[str] | None
    """The squares round it, once an action has asked to look: rows from the top, with the unit in the middle. "."
    is empty, "u" a unit, "#" anything else and "?" hidden."""


@dataclass
class Sighting:
    x: int
    y: int
    size: int
    """Its squares."""
    flag: str
    """The team whose flag it carries, or the empty text."""
    team: str | None
    """None if show_teams is 0."""


@dataclass
class Broadcast:
    team: str
    """The team that sent it."""
    text: str


@dataclass
class World:
    team: str
    """The name of the unit's own team."""
    facing: str
    """Which way forward is: "up", "down", "left" or "right". A team faces the middle of the field, and never
    turns."""
    bases: dict[str, Base]
    """The base of each team, by name."""
    tick: int
    """The current tick, counted from 0."""
    units: list[Unit]
    """Your living units, and any that died in the last tick."""
    others: list[Sighting]
    """The other teams' units that any of yours sees, row by row."""
    messages: list[Broadcast]
    """What was broadcast in the last tick."""
    width: int
    """The field's width in squares."""
    height: int
    """The field's height in squares."""
    rules: Rules
    """Every setting of the match."""
