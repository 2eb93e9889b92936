"""Types that every game has. Generated from the game's description: do not edit."""

from typing import Literal

Colour = Literal[
    "black", "blue", "cyan", "gray", "green", "grey", "orange", "pink", "purple", "red", "white", "yellow"
]
