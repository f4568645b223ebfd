"""The words of a typed time, from the catalogue and from CLDR."""

import re
from collections.abc import Iterable
from typing import Literal

from babel import Locale

from bot.typed.folding import plain
from bot.typed.lengths import COUNTING
from render.words import Words, phrase

MINUTE, HOUR, DAY, WEEK = 60, 3600, 86400, 7 * 86400

IN = phrase("typed before a wait|in")
LATER = phrase("typed after a wait|from now, later")
AND = phrase("typed within a wait|and")
ONE = phrase("typed before a unit|a, an, one")
AND_A_HALF = phrase("typed after hours|and a half")
AT = phrase("typed before a time of day|at, @")
OCLOCK = phrase("typed after an hour|o'clock, oclock")
HOURS = phrase("typed after an hour of the whole day|h")
AM = phrase("typed after an hour|am, a.m.")
PM = phrase("typed after an hour|pm, p.m.")
ON = phrase("typed beside a day|on, the, on the, this, this coming, coming")
OF = phrase("typed within a date|of")
ORDINAL = phrase("typed after a number in a date|st, nd, rd, th")
NEXT = phrase("typed beside a weekday|next")
NEXT_WEEK = phrase("typed beside a weekday|next week")
THIS = phrase("typed before a part of the day|this")
TONIGHT = phrase("typed|tonight")
ZONE = phrase("typed beside a city|time, in, standard time, daylight time")

UNITS = {
    phrase("typed|s, sec, secs, second, seconds"): 1,
    phrase("typed|m, min, mins, minute, minutes"): MINUTE,
    phrase("typed|h, hr, hrs, hour, hours"): HOUR,
    phrase("typed|d, day, days"): DAY,
    phrase("typed|w, week, weeks"): WEEK,
}
WAITS = {
    phrase("typed|a quarter of an hour, quarter of an hour"): 15 * MINUTE,
    phrase("typed|half an hour, a half hour, half hour"): 30 * MINUTE,
    phrase("typed|an hour"): HOUR,
    phrase("typed|an hour and a half, one and a half hours"): 90 * MINUTE,
    phrase("typed|a week"): WEEK,
}
DAYS_AHEAD = {
    phrase("typed|yesterday"): -1,
    phrase("typed|today"): 0,
    phrase("typed|tomorrow, tmrw, tmr"): 1,
    phrase("typed|day after tomorrow"): 2,
}
NAMED_HOURS = {phrase("typed|noon, midday"): 12, phrase("typed|midnight"): 24}
NIGHT = (*range(6), *range(16, 25))
PERIODS = {
    phrase("typed|morning, in the morning"): tuple(range(12)),
    phrase("typed|afternoon, in the afternoon"): tuple(range(12, 22)),
    phrase("typed|evening, in the evening"): tuple(range(16, 24)),
    phrase("typed|night, at night"): NIGHT,
}
"""Each part of the day has the hours that it may hold."""

_WEEKDAYS = phrase("typed|mon, tues, weds, thur/thurs, fri, sat, sun")
_MONTHS = phrase("typed|jan, feb, mar, apr, may, jun, jul, aug, sept, oct, nov, dec")
_WIDTHS: tuple[Literal["wide", "abbreviated", "short"], ...] = ("wide", "abbreviated", "short")
_TOKEN = re.compile(
    r"""
    (<t:-?\d+(?::[a-z])?> | \d\d?\.\d\d?\.(?!\d) | \d+(?:[.,:/-]\d+)* | [^\W\d_]+)
    # Punctuation is passed over only where it cannot be a sign, a range or a decimal point.
    | [\s`()'’_!·] | (?<=\w)[.,] | [.,](?!\d) | (?<=\w)[/-](?=[^\W\d])
    | (?<=[^\W\d]\ )[–-](?=\ \d+(?::|\ ?[ap]m))
    | (.)
    """,
    re.VERBOSE,
)


def spaced(text: str) -> str:
    """Returns the text's words, numbers and stray signs, each followed by one space."""
    tokens = (word or stray for word, stray in _TOKEN.findall(plain(text)))
    return "".join(f"{token} " for token in tokens if token)


def either(words: Iterable[str]) -> str:
    """Returns a pattern for any of these spaced words, which prefers the longest."""
    return f"(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True))) or '(?!)'})"


class Vocabulary:
    """Where two languages share a word, it has the meaning that the first gives it."""

    def __init__(self, *languages: Words) -> None:
        self._languages = languages
        self.units, self.waits = self._meanings(UNITS), self._meanings(WAITS)
        self.days_ahead, self.named_hours = self._meanings(DAYS_AHEAD), self._meanings(NAMED_HOURS)
        self.periods = {
            word: hours for message, hours in PERIODS.items() for word in self.words(message)
        }
        self.numbers: dict[str, int] = {}
        self.weekdays: dict[str, int] = {}
        self.months: dict[str, int] = {}
        for say in reversed(languages):
            locale = Locale.parse(say.language)
            self.numbers |= _in_order(say, COUNTING, 2)
            self.weekdays |= _in_order(say, _WEEKDAYS, 0)
            self.months |= _in_order(say, _MONTHS, 1)
            for names, found in ((locale.days, self.weekdays), (locale.months, self.months)):
                for context in ("format", "stand-alone"):
                    for width in _WIDTHS:
                        found |= {spaced(v): n for n, v in names[context].get(width, {}).items()}
        # English is written with the day first in some countries and last in others.
        self.day_first = len(languages) == 1 and languages[0].language != "en"

    def words(self, message: str) -> list[str]:
        return [spaced(word) for say in self._languages for word in say.typed(message)]

    def pattern(self, *messages: str) -> str:
        return either({word for message in messages for word in self.words(message)})

    def _meanings(self, messages: dict[str, int]) -> dict[str, int]:
        return {
            spaced(word): meant
            for say in reversed(self._languages)
            for message, meant in messages.items()
            for word in say.typed(message)
        }


def _in_order(say: Words, message: str, first: int) -> dict[str, int]:
    return {
        spaced(form): number
        for number, forms in enumerate(say.typed(message), first)
        for form in forms.split("/")
    }
