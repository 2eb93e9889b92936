"""Numbers that can be tuned."""

import json
import os
from typing import TypeVar

Number = TypeVar("Number", int, float)

_VALUES = json.loads(os.environ.get("GRIMOIRE_PARAMS") or "{}")


def param(name: str, usual: Number, least: Number, most: Number) -> Number:
    """Gives a number that `--param`, the sliders and `grimoire tune` may change within a range.

    It is whole if all three are. Write the arguments out, since Grimoire finds them by reading your file.
    """
    if not least <= usual <= most:
        raise ValueError(f"the usual value of {name} must lie between {least} and {most}")
    value: Number = _VALUES.get(name, usual)
    return type(usual + least + most)(value)
