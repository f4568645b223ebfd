"""Share codes and room ids."""

import secrets
import unicodedata

ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def new_room_id() -> str:
    return secrets.token_hex(8)


def read_code(typed: str) -> str | None:
    """The code in what someone typed or pasted, if it could be one."""
    typed = unicodedata.normalize("NFKC", typed[:100]).upper()
    code = "".join(letter for letter in typed if letter.isalnum())
    # People paste the whole command from the lobby.
    code = code.removeprefix("CARDSJOIN")
    code = code.removeprefix("CODE")
    return code if len(code) == LENGTH and set(code) <= set(ALPHABET) else None
