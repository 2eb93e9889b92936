"""What a bot sees in The Ritual. Generated from the game's description: do not edit."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

Direction = Literal["up", "down", "left", "right"]
Minion = Literal["dragon", "mole", "cat", "spectre", "arrow", "wolf", "mouse", "armadillo"]
Terrain = Literal["desert", "mountain", "water", "bush", "lava", "unseen", "unseen liquid"]
Kind = Literal["summoner", "dragon", "mole", "cat", "spectre", "arrow", "wolf", "mouse", "armadillo"]


@dataclass
class Rules:
    max_ticks: int = 500
    """Ticks after which survivors rank by life, then mana."""
    gas: int = 20000
    """Gas that a minion may use in a tick."""
    lua_budget: int = 1000000
    """Lua instructions that one call of a bot may use."""
    bush_radius: int = 2
    """How near an observer must be to see an enemy in a bush."""
    kill_points: int = 5
    """Points for killing a summoner."""
    kill_life: int = 50
    """Life gained by killing a summoner."""
    place_1_points: int = 10
    """Points for finishing 1st."""
    place_2_points: int = 7
    """Points for finishing 2nd."""
    place_3_points: int = 5
    """Points for finishing 3rd."""
    place_4_points: int = 4
    """Points for finishing 4th."""
    place_5_points: int = 3
    """Points for finishing 5th."""
    place_6_points: int = 2
    """Points for finishing 6th."""
    place_7_points: int = 1
    """Points for finishing 7th."""
    place_8_points: int = 0
    """Points for finishing 8th."""
    fog_start: int = 20
    """The tick at whose end the fog takes its first ring."""
    fog_interval: int = 10
    """Ticks between rings."""
    fog_damage: int = 20
    """Damage of a turn begun in fog."""
    summoner_life: int = 100
    """Life at the start, and at most."""
    summoner_vision: int = 10
    """Radius of vision."""
    summoner_mana: int = 100
    """Mana at the start, and at most."""
    mana_regen: int = 1
    """Mana gained each turn."""
    punch_damage: int = 5
    """Damage of a punch."""
    dragon_life: int = 1
    """Life at the start, and at most."""
    dragon_cost: int = 20
    """Mana to summon one."""
    dragon_speed: int = 1
    """Steps in a MoveTo."""
    dragon_vision: int = 10
    """Radius of vision."""
    mole_life: int = 40
    """Life at the start, and at most."""
    mole_cost: int = 20
    """Mana to summon one."""
    mole_speed: int = 1
    """Steps in a MoveTo."""
    mole_vision: int = 10
    """Radius of vision."""
    mole_uses: int = 3
    """Uses of its ability."""
    cat_life: int = 20
    """Life at the start, and at most."""
    cat_cost: int = 20
    """Mana to summon one."""
    cat_speed: int = 1
    """Steps in a MoveTo."""
    cat_vision: int = 10
    """Radius of vision."""
    spectre_life: int = 10
    """Life at the start, and at most."""
    spectre_cost: int = 10
    """Mana to summon one."""
    spectre_speed: int = 1
    """Steps in a MoveTo."""
    spectre_vision: int = 2
    """Radius of vision."""
    arrow_life: int = 1
    """Life at the start, and at most."""
    arrow_cost: int = 10
    """Mana to summon one."""
    arrow_speed: int = 3
    """Steps in a MoveTo."""
    arrow_vision: int = 10
    """Radius of vision."""
    arrow_damage: int = 25
    """Damage to an enemy that it steps at."""
    wolf_life: int = 30
    """Life at the start, and at most."""
    wolf_cost: int = 30
    """Mana to summon one."""
    wolf_speed: int = 1
    """Steps in a MoveTo."""
    wolf_vision: int = 10
    """Radius of vision."""
    wolf_uses: int = 3
    """Uses of its ability."""
    wolf_damage: int = 25
    """Damage to an enemy that it steps at."""
    wolf_howl_radius: int = 3
    """Radius of its ability."""
    wolf_howl_damage: int = 40
    """Damage of its ability to each enemy."""
    mouse_life: int = 10
    """Life at the start, and at most."""
    mouse_cost: int = 20
    """Mana to summon one."""
    mouse_speed: int = 1
    """Steps in a MoveTo."""
    mouse_vision: int = 10
    """Radius of vision."""
    mouse_ticks: int = 20
    """Runs of its program before it vanishes."""
    armadillo_life: int = 200
    """Life at the start, and at most."""
    armadillo_cost: int = 20
    """Mana to summon one."""
    armadillo_speed: int = 1
    """Steps in a MoveTo."""
    armadillo_vision: int = 10
    """Radius of vision."""


@dataclass
class Summoner:
    id: str
    """Stays the same for the whole match."""
    x: int
    """The column, from 0 at the left."""
    y: int
    """The row, from 0 at the top."""
    life: int
    """The life that is left."""
    mana: int
    """What summoning is paid with."""


@dataclass
class Entity:
    id: str
    """Stays the same for the whole match."""
    x: int
    """The column, from 0 at the left."""
    y: int
    """The row, from 0 at the top."""
    life: int
    """The life that is left."""
    kind: Kind
    """A summoner, or a kind of minion."""
    mine: bool
    """Whether it is one of your minions."""
    owner: str | None
    """The id of a minion's summoner."""


@dataclass
class World:
    tick: int
    """The current tick, counted from 0."""
    width: int
    """The map's width. x runs from 0 at the left."""
    height: int
    """The map's height. y runs from 0 at the top."""
    fog: int
    """How many rings of tiles the fog has taken from the edge."""
    rules: Rules
    """Every setting of the match by name, such as world.rules.wolf_cost."""
    me: Summoner
    """Your summoner: id, x, y, life and mana."""
    entities: list[Entity]
    """The others that you see, nearest first. Each has id, kind, x, y, life, mine, and owner: the id of a minion's
    summoner."""
