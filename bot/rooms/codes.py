"""Share codes, room ids and matches' seeds."""

import unicodedata
from random import Random

ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
LENGTH = 6


def new_code(chance: Random) -> str:
    return "".join(chance.choice(ALPHABET) for _ in range(LENGTH))


def new_room_id(chance: Random) -> str:
    return chance.randbytes(8).hex()


def new_seed(chance: Random) -> str:
    return chance.randbytes(32).hex()


def read_code(typed: str) -> str | None:
    """The code in what someone typed or pasted, if it could be one."""
    typed = unicodedata.normalize("NFKC", typed[:100]).upper()
    code = "".join(letter for letter in typed if letter.isalnum())
    # People paste the whole command from the lobby.
    code = code.removeprefix("CARDSJOIN")
    code = code.removeprefix("CODE")
    return code if len(code) == LENGTH and set(code) <= set(ALPHABET) else None
