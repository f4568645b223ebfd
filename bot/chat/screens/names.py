"""People's names, kept as text: no markup, mention or link, and no say over their neighbours."""

import re
import unicodedata
from functools import lru_cache

import discord

from bot.rooms.room import Person, Place, Room
from render.seats import seat_names
from render.words import Words

AVATAR_SIZE = 128
MAX_NAME = 32

_UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u2028-\u202e\u2066-\u2069]")
_BLANK = " \u115f\u1160\u200c\u200d\u2060\u2800\u3164\ufeff\uffa0"
_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")


def person_of(user: discord.User | discord.Member, place: Place, locale: str = "") -> Person:
    name = " ".join(_UNSEEN.sub(" ", user.display_name).split())[:MAX_NAME]
    avatar = getattr(user, "guild_avatar", None) or user.avatar
    url = avatar.replace(size=AVATAR_SIZE, format="webp").url if avatar else ""
    name = name if name.strip(_BLANK) else user.name
    return Person(user.id, name, place, user.name, url, locale)


@lru_cache(8192)
def escaped(name: str) -> str:
    text = _PUNCTUATION.sub(r"\\\g<0>", name).replace("@", "@\u200b")
    # Isolated, or a right-to-left name would pull the numbers beside it into its own order.
    backwards = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name)
    return f"\u2068{text}\u2069" if backwards else text


def escaped_names(room: Room, say: Words) -> list[str]:
    return [escaped(name) for name in seat_names(room, say)]
