"""People's names, kept as text: no markup, mention or link, and no say over their neighbours."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from bot.rooms.seat import Person
from bot.rooms.view import RoomView
from render.seats import seat_names
from render.words import Words, phrase

MAX_NAME = 32
NUMBERED = phrase("AutoMod blocks a name here, so players go by numbers.")

_UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u2028-\u202e\u2066-\u2069]")
_BLANK = " \u115f\u1160\u200c\u200d\u2060\u2800\u3164\ufeff\uffa0"
_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")


def tidied(name: str) -> str:
    """Returns the name as one visible line, or an empty string if none of it shows."""
    name = " ".join(_UNSEEN.sub(" ", name).split())[:MAX_NAME]
    return name if name.strip(_BLANK) else ""


def numbered(people: Iterable[Person], say: Words) -> dict[int, Person]:
    """The same people by id, under names that no filter can object to."""
    return {
        who.id: who._replace(name=say("Player {number}", number=number), username="")
        for number, who in enumerate(people, 1)
    }


def mention(person: int) -> str:
    return f"<@{person}>"


def moment(at: float) -> str:
    """Writes a relative timestamp, which Discord counts down with no edits."""
    return f"<t:{int(at)}:R>"


def channel_link(channel: int) -> str:
    return f"<#{channel}>"


@lru_cache(8192)
def escaped(name: str) -> str:
    text = _PUNCTUATION.sub(r"\\\g<0>", name).replace("@", "@\u200b")
    # Isolated, or a right-to-left name would pull the numbers beside it into its own order.
    backwards = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name)
    return f"\u2068{text}\u2069" if backwards else text


def escaped_names(room: RoomView, say: Words) -> list[str]:
    return [escaped(name) for name in seat_names(room, say)]
