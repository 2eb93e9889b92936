"""Talks to Grimoire: one line of JSON in for each request, and one out in reply."""

from __future__ import annotations

import argparse
import bdb
import io
import json
import os
import sys
import traceback
from pathlib import Path
from typing import Any, Callable, Dict, Mapping, Protocol, TypeVar

from . import draw

Message = Dict[str, Any]
Record = TypeVar("Record")

FOLDER = Path(os.path.abspath(sys.argv[0])).parent
"""Where the bot's own script is."""


class Seat(Protocol):
    """A game's side of one bot in one match."""

    def hear(self, message: Message) -> str | None:
        """Gives the reply, or None for a message that gets none."""


def pick(kind: type[Record], data: Mapping[str, Any]) -> Record:
    """Makes a record of the fields that it knows, so that a later Grimoire may send more."""
    return kind(**{name: data.get(name, getattr(kind, name, None)) for name in kind.__annotations__})


def reply(tick: int, decide: Callable[[], Message], idle: Message) -> str:
    """Writes what the bot decides and draws. If it raises an exception, that costs only this turn."""
    try:
        order = json.dumps(decide(), allow_nan=False)
    except bdb.BdbQuit:
        raise
    except Exception as error:
        order = json.dumps({**idle, "exception": _describe(error)})
    return json.dumps({"tick": tick, **json.loads(order), **draw._take()})


_told: set[str] = set()


def _describe(error: Exception) -> Message:
    """Finds the line of the bot's own that failed. It logs the way there once, and without the bot's folder."""
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if _is_own(frame.filename)]
    told: Message = {"message": traceback.format_exception_only(type(error), error)[-1].strip()}
    if frames:
        told.update(file=Path(frames[-1].filename).relative_to(FOLDER).as_posix(), line=frames[-1].lineno)
    way = "".join(traceback.format_list(frames)).replace(f"{FOLDER}{os.sep}", "")
    if len(frames) > 1 and way not in _told:
        _told.add(way)
        print(way, end="", file=sys.stderr)
    return told


def _is_own(file: str) -> bool:
    path = Path(file)
    return FOLDER in path.parents and path.parent != Path(__file__).parent and "site-packages" not in path.parts


def options() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description="A bot for Grimoire.", allow_abbrev=False)
    parser.add_argument("--pdb", metavar="TERMINAL", help="where breakpoint() opens pdb, such as $(tty)")
    return parser


def play(game: str, seat: Seat, terminal: str | None) -> None:
    """Plays on standard input and output. From here on, what the bot prints goes to the match log."""
    if sys.stdin.isatty():
        sys.exit(f'Grimoire runs this bot: grimoire match --game {game} "exec:python3 {sys.argv[0]}" RIVAL')
    replies, sys.stdout = sys.stdout, sys.stderr
    if isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr.reconfigure(encoding="utf-8", errors="replace", line_buffering=True)
    _redirect_breakpoints(terminal)
    for line in sys.stdin.buffer:
        message = json.loads(line)
        playing = _game_of(message)
        if playing not in (None, game):
            sys.exit(f"this bot is for --game {game}, not {playing}")
        answer = seat.hear(message)
        if answer is not None:
            print(answer, file=replies, flush=True)


def _game_of(message: Message) -> str | None:
    """The game that a first message shows."""
    if "gameStatus" in message:
        return "ritual"
    return "death" if message.get("type") == "team" else message.get("game")


def _redirect_breakpoints(terminal: str | None) -> None:
    """Keeps pdb off standard input, which is Grimoire's. Another debugger keeps the breakpoints that it has taken."""

    def refuse() -> None:
        raise RuntimeError("breakpoint() needs a terminal: add --pdb $(tty) to the command, and stop the clock")

    def stop() -> None:
        debugger.set_trace(sys._getframe(1))

    if terminal:
        import pdb

        debugger = pdb.Pdb(stdin=open(terminal), stdout=open(terminal, "w", buffering=1), nosigint=True)
        sys.breakpointhook = stop
    elif sys.breakpointhook is sys.__breakpointhook__ and not os.environ.get("PYTHONBREAKPOINT"):
        sys.breakpointhook = refuse
