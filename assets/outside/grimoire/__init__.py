"""Grimoire's kit for bots in Python.

It needs Python 3.9 or later, and only the standard library. A bot imports its game from here:

    from grimoire import draw, param
    from grimoire.ritual import World, move, play

`grimoire python FOLDER` replaces these files with the newest, so keep your own code out of them.
"""

from . import draw
from ._params import param

__all__ = ["draw", "param"]
