"""Shortest paths."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Callable, Generic, Iterator, Mapping, Tuple, TypeVar

Place = Tuple[int, int]
Way = TypeVar("Way", bound=str)


@dataclass
class Route(Generic[Way]):
    direction: Way
    """The first step."""
    steps: int
    """The length of the whole path."""


def flood(
    start: Place, ways: Mapping[Way, Place], is_open: Callable[[Place], bool]
) -> Iterator[tuple[Place, Route[Way]]]:
    """Gives each other place that can be reached, nearest first, with the route to it."""
    tried = {start}
    edge: list[tuple[Place, Way | None]] = [(start, None)]
    steps = 0
    while edge:
        steps += 1
        last, edge = edge, []
        for (x, y), first in last:
            for way, (dx, dy) in ways.items():
                place = (x + dx, y + dy)
                if place not in tried:
                    tried.add(place)
                    if is_open(place):
                        edge.append((place, first or way))
                        yield place, Route(first or way, steps)


def route(
    start: Place, goal: Place, ways: Mapping[Way, Place], is_open: Callable[[Place], bool], crowd: set[Place]
) -> Route[Way] | None:
    """Goes round the crowd, or through it if there is no other way."""
    if start == goal or not is_open(goal):
        return None
    crowd = crowd - {goal}
    attempts: list[set[Place]] = [crowd, set()] if crowd else [crowd]
    for avoided in attempts:
        for place, found in flood(start, ways, lambda at: at not in avoided and is_open(at)):
            if place == goal:
                return found
    return None
