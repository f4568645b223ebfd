"""Turns whatever people call themselves into something that the fonts can draw."""

import re
import unicodedata

import regex

from render.pictures.fonts import SANS, typeface_for
from render.pictures.lettering import fits
from render.players import Player

_LONGEST = 64
_JOINED_EMOJI = re.compile("\u200d[\u2600-\u2bff\U0001f000-\U0001faff]")
_BOXED_LETTER = re.compile(r"NEGATIVE (?:CIRCLED|SQUARED) LATIN CAPITAL LETTER (\w)")
_IGNORABLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_INKLESS = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Format}\p{Mark}\s]")
_EMOJI = regex.compile(r"[\p{Extended_Pictographic}\p{Regional_Indicator}]")
_NAMED_BLANK = re.compile(r"\b(?:BLANK|FILLER|NULL)\b")
_THAI = range(0x0E00, 0x0E80)


def shows(name: str) -> bool:
    """Whether any of it can be seen, by Unicode's properties and by what the fonts draw."""
    return any(map(_has_ink, _INKLESS.sub("", name)))


def _has_ink(sign: str) -> bool:
    """Discord draws letters and emoji that no font here has. Any other such sign may be blank."""
    if _NAMED_BLANK.search(unicodedata.name(sign, "")):
        return False
    return sign.isalnum() or bool(_EMOJI.match(sign) or typeface_for(sign))


def shown_name(player: Player) -> str:
    """Returns the name, folded, or the username if too little of the name can be drawn."""
    if player.name.isascii() and player.name.isprintable() and player.name.strip():
        return " ".join(player.name.split())[:_LONGEST]
    folded = _folded(player.name)
    name = _drawable(folded)
    whole = name == folded
    most = _letters(name) > 0.6 * _letters(folded)
    if name and (whole or most):
        return name
    return _drawable(_folded(player.username)) or name or "?"


def name_within(player: Player, size: int, room: int, typeface: str = SANS) -> str:
    """Lettering cuts a name's end, which is just what tells "Sam (sam_1)" from a namesake."""
    name, ending = shown_name(player), f" ({player.username})"
    if not player.name.endswith(ending):
        return name
    if name.endswith(ending) and fits(name, size, room, typeface):
        return name
    username = _drawable(_folded(player.username))
    short = f"@{username}"
    # Like usernames mostly differ in their last letters, so the middle goes.
    for kept in reversed(range(1, len(username))):
        if fits(short, size, room, typeface):
            break
        short = f"@{username[: kept // 2]}…{username[kept // 2 - kept :]}"
    return short


def initials(name: str) -> str:
    words = re.findall(r"[^\W_]+", name.partition(" (")[0]) or [name]
    letters = [word[0] for word in words[:2] if word[0].isupper() or word[0].islower()]
    capitals = "".join(letter.upper()[0] for letter in letters)
    # Scripts without capitals have no initials: their first sign stands alone.
    return _drawable(capitals) or words[0][0]


def _folded(text: str) -> str:
    """Fancy letters become plain ones, and piles of accents are dropped."""
    text = unicodedata.normalize("NFKC", _IGNORABLE.sub("", _JOINED_EMOJI.sub("", text[:_LONGEST])))
    kept = ""
    for character in text[:_LONGEST]:
        if boxed := _BOXED_LETTER.fullmatch(unicodedata.name(character, "")):
            kept += boxed[1]
        elif not _is_mark(character) or _thai_takes(kept, character):
            kept += character
    return " ".join(kept.split())


def _is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")


def _thai_takes(before: str, mark: str) -> bool:
    """Thai writes a vowel and a tone as marks on a letter, and never more than those two."""
    return ord(mark) in _THAI and any(sign.isalpha() for sign in before[-2:])


def _drawable(text: str) -> str:
    """Ornaments that no font has are left out, but a word goes whole rather than be misspelt."""
    words = (word for word in text.split() if all(map(typeface_for, filter(str.isalnum, word))))
    return " ".join("".join(filter(typeface_for, " ".join(words))).split())


def _letters(text: str) -> int:
    return sum(map(str.isalnum, text))
