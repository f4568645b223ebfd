"""Share codes, room ids and matches' seeds."""

import re
import unicodedata
from random import Random

ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
LENGTH = 6
MAX_TYPED = 2000

_SIGN = f"[{ALPHABET}]"
_CODE = rf"((?:{_SIGN}\W*){{{LENGTH - 1}}}{_SIGN})\b"
_WHERE = (
    rf"^\W*{_CODE}\W*$",
    rf"CARDS\W*JOIN\W*(?:CODE\W*)?{_CODE}",
    rf"\b(?=[A-Z]*\d)({_SIGN}{{{LENGTH}}})\b",
    rf"\b(?:JOIN|CODE|C[OÓ]DIGO)\W*(?:(?:IS|ES|EST)\W+)?{_CODE}",
)
"""Surest first, since names and plain words can look like codes."""


def new_code(chance: Random) -> str:
    return "".join(chance.choice(ALPHABET) for _ in range(LENGTH))


def new_room_id(chance: Random) -> str:
    return chance.randbytes(8).hex()


def new_seed(chance: Random) -> str:
    return chance.randbytes(32).hex()


def read_code(typed: str) -> str | None:
    """The code in what someone typed or pasted, if it could be one."""
    text = unicodedata.normalize("NFKC", typed[:MAX_TYPED]).upper().replace("_", " ")
    for pattern in _WHERE:
        if found := re.search(pattern, text):
            return re.sub(r"\W", "", found[1])
    return None
