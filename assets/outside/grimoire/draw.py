"""Marks on the board, which last for one tick, and charts.

A colour is a name such as "red", or "#rrggbb". The default is the seat's own.
"""

from __future__ import annotations

import math
import threading

from .common_types import Colour


class _Turn(threading.local):
    """What has been drawn since the last reply. A bot that listens has a thread for each seat."""

    def __init__(self) -> None:
        self.marks: list[dict[str, object]] = []
        self.charts: dict[str, float] = {}


_turn = _Turn()


def tile(x: float, y: float, colour: Colour | str = "") -> None:
    """Tints a tile."""
    _turn.marks.append({"type": "tile", "at": _place(x, y), "colour": colour})


def line(x1: float, y1: float, x2: float, y2: float, colour: Colour | str = "") -> None:
    """Draws a line between two tiles."""
    _turn.marks.append({"type": "line", "at": _place(x1, y1), "to": _place(x2, y2), "colour": colour})


def text(x: float, y: float, text: object, colour: Colour | str = "") -> None:
    """Writes on a tile."""
    _turn.marks.append({"type": "text", "at": _place(x, y), "text": str(text), "colour": colour})


def chart(name: str, number: float) -> None:
    """Records a figure of the bot's own, which a tournament charts for the matches that it won and lost."""
    if not math.isfinite(number):
        raise ValueError("a chart takes only finite numbers")
    _turn.charts[str(name)] = float(number)


def _place(x: float, y: float) -> list[int]:
    return [math.floor(x), math.floor(y)]


def _take() -> dict[str, object]:
    """Gives the fields for a reply, and starts afresh."""
    drawn = {"draw": _turn.marks, "chart": _turn.charts}
    _turn.marks, _turn.charts = [], {}
    return {field: content for field, content in drawn.items() if content}
