"""People's names, kept as text: no markup, mention or link, and no say over their neighbours."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

import regex

from bot.rooms.seat import Person
from bot.rooms.view import RoomView
from render.pictures.names import shows
from render.seats import seat_names
from render.words import Words, phrase

MAX_NAME = 32
NUMBERED = phrase("AutoMod blocks a name here, so players go by numbers.")

_UNSEEN = regex.compile(r"[\p{Control}\p{Bidi_Control}\p{Separator}\u200b]")
_PUNCTUATION = regex.compile(r"[!-/:-@\[-`{-~]")


def tidied(name: str) -> str:
    """Returns the name as one visible line, or an empty string if none of it shows."""
    name = " ".join(_UNSEEN.sub(" ", name).split())[:MAX_NAME]
    return name if shows(name) else ""


def numbered(people: Iterable[Person], say: Words) -> dict[int, Person]:
    """The same people by id, under names that no filter can object to."""
    return {
        who.id: who._replace(name=say("Player {number}", number=number), username="")
        for number, who in enumerate(people, 1)
    }


def mention(person: int) -> str:
    return f"<@{person}>"


def role_mention(role: int) -> str:
    return f"<@&{role}>"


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
