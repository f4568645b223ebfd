"""Every way to read a text as the parts of a time, with nothing left over.

A part is a wait, a clock, a day, a part of the day or a zone. They come in any order, once each.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

from bot.typed.folding import folded
from bot.typed.times import vocabulary as words
from bot.typed.times.cities import zones_named
from bot.typed.times.vocabulary import HOUR, MINUTE, NIGHT, Vocabulary, either, spaced
from render.words import Words, words_for

_LONGEST_PLACE = 14


class TimeOfDay(NamedTuple):
    hours: tuple[int, ...]
    """These are the hours that it may mean. Midnight at the end of the day is 24."""
    seconds: int = 0
    literal: bool = True
    """With nothing else to go by, it means the first of its hours."""
    bare: bool = False
    like_a_date: bool = False
    half_unsaid: bool = False
    """It is like 8:30, which is either half of the day on a twelve-hour clock."""


class Date(NamedTuple):
    day: int
    month: int | None = None
    year: int | None = None
    either_way: bool = False
    """The day and the month could change places."""


class TypedTime(NamedTuple):
    stamp: float | None = None
    wait: float | None = None
    span: float | None = None
    """This is a length of time with no word to say that it is a wait."""
    clock: TimeOfDay | None = None
    period: tuple[int, ...] | None = None
    days_ahead: int | None = None
    weekday: int | None = None
    not_today: bool | None = None
    next_week: bool | None = None
    date: Date | None = None
    zones: tuple[str, ...] | None = None

    @property
    def parts(self) -> set[str]:
        """Names what was given, besides the zone."""
        return {name for name, value in self._asdict().items() if value is not None} - {"zones"}


_Part = dict[str, Any]
_Rule = Callable[[re.Match[str]], _Part | None]


def readings(typed: str, say: Words) -> list[TypedTime]:
    """Tries the typist's language, then that with English words among it, then English."""
    text, language = spaced(typed), say.language
    for languages in dict.fromkeys([(language,), (language, "en"), ("en",)]):
        grammar = _grammar(*dict.fromkeys(languages))
        if found := [each for each in grammar.read(text, language, {}) if _is_whole(each)]:
            return found
    return []


def _is_whole(reading: TypedTime) -> bool:
    parts = reading.parts
    if parts & {"stamp", "span"}:
        return len(parts) == 1
    if "wait" in parts:
        return parts <= {"wait", "clock", "period"}
    return bool(parts) and ("weekday" in parts or not parts & {"not_today", "next_week"})


@cache
def _grammar(*languages: str) -> "_Grammar":
    return _Grammar(Vocabulary(*map(words_for, languages)))


class _Grammar:
    def __init__(self, known: Vocabulary) -> None:
        self._known = known
        self._ones = known.words(words.ONE)
        self._beside_zone = re.compile(known.pattern(words.ZONE))
        half = known.pattern(words.AND_A_HALF)
        # Three digits after a separator are thousands to some and thousandths to others.
        count = rf"\d+(?:[.,](?:\d|25|75))? |{either([*known.numbers, *self._ones])}"
        self._amount = re.compile(
            rf"{known.pattern(words.AND)}??(?:(?P<named>{either(known.waits)})"
            rf"|(?P<count>{count})(?P<early>{half})?(?P<unit>{either(known.units)}))"
            rf"(?P<late>{half})?"
        )
        rules = [*self._wait_rules(), *self._clock_rules(), *self._day_rules()]
        self._rules = [(re.compile(pattern), rule) for pattern, rule in rules]

    def read(self, text: str, language: str, so_far: _Part) -> Iterator[TypedTime]:
        if not text:
            yield TypedTime(**so_far)
            return
        for end, part in (*self._parts(text), *self._zones(text, language)):
            if so_far.keys().isdisjoint(part):
                yield from self.read(text[end:], language, so_far | part)

    def _parts(self, text: str) -> Iterator[tuple[int, _Part]]:
        for pattern, rule in self._rules:
            if (found := pattern.match(text)) and (part := rule(found)):
                yield found.end(), part

    def _zones(self, text: str, language: str) -> Iterator[tuple[int, _Part]]:
        before = self._beside_zone.match(text)
        for start in {0, before.end() if before else 0}:
            name, end = "", start
            for word in text[start:].split()[:_LONGEST_PLACE]:
                name, end = name + word, end + len(word) + 1
                if zones := zones_named(folded(name), language) if word[0].isalnum() else ():
                    yield end, {"zones": zones}
                    if after := self._beside_zone.match(text, end):
                        yield after.end(), {"zones": zones}

    def _wait_rules(self) -> Iterator[tuple[str, _Rule]]:
        before, after = self._known.pattern(words.IN), self._known.pattern(words.LATER)
        amount = re.sub(r"\(\?P<\w+>", "(?:", self._amount.pattern)
        amounts = rf"(?P<amounts>(?:{amount}){{1,4}})(?P<minutes>[0-5]\d )?"
        yield r"<t:(-?\d+)\S* ", lambda found: {"stamp": float(found[1])}
        yield rf"{before}{amounts}{after}?", lambda found: self._length("wait", found)
        yield rf"{amounts}{after}", lambda found: self._length("wait", found)
        yield amounts, lambda found: self._length("span", found)
        # The number after "in 2 days" may be an hour of that day.
        yield rf"{before}(?P<amounts>{amount})", lambda found: self._length("wait", found)

    def _length(self, name: str, found: re.Match[str]) -> _Part | None:
        total, units, text = 0.0, [], found["amounts"]
        while text:
            if not (each := self._amount.match(text)):
                return None
            if each["named"]:
                unit, count = self._known.waits[each["named"]], 1.0
            else:
                unit, count = self._known.units[each["unit"]], self._number(each["count"])
            total += unit * (count + sum(0.5 for half in ("early", "late") if each[half]))
            units.append(unit)
            text = text[each.end() :]
        if minutes := found.groupdict().get("minutes"):
            if units[-1] != HOUR:
                return None
            total += int(minutes) * MINUTE
        return {name: total} if all(one > other for one, other in pairwise(units)) else None

    def _number(self, text: str) -> float:
        if text[0].isdigit():
            return float(text.replace(",", "."))
        return self._known.numbers.get(text, 1)

    def _clock_rules(self) -> Iterator[tuple[str, _Rule]]:
        known = self._known
        at, oclock, hours = map(known.pattern, (words.AT, words.OCLOCK, words.HOURS))
        minutes = either(word for word, unit in known.units.items() if unit == MINUTE)
        # "A" and "an" count units, but are not one o'clock.
        named = either([*known.numbers, *(one for one in self._ones if len(one.strip()) > 2)])
        time = (
            rf"(?P<at>{at})?(?:(?P<hour>\d\d?)(?P<mark>[:.])(?P<minute>[0-5]\d)"
            rf"(?::(?P<second>[0-5]\d))? |(?P<whole>\d+ |{named}))"
        )
        endings = (
            "",
            rf"(?P<oclock>{oclock})",
            rf"(?P<hours>{hours})",
            rf"(?P<hours>{hours})(?P<past>[0-5]\d ){minutes}?",
            rf"{hours}?(?P<half>{known.pattern(words.AND_A_HALF)}){oclock}?",
            rf"{oclock}?(?:(?P<am>{known.pattern(words.AM)})|(?P<pm>{known.pattern(words.PM)}))",
        )
        for ending in endings:
            yield time + ending, self._clock
        yield (
            rf"{at}?(?:12 )?({either(known.named_hours)})",
            lambda found: {"clock": TimeOfDay((known.named_hours[found[1]],))},
        )
        yield f"({either(known.periods)})", lambda found: {"period": known.periods[found[1]]}
        yield (
            f"{known.pattern(words.THIS)}({either(known.periods)})",
            lambda found: {"days_ahead": 0, "period": known.periods[found[1]]},
        )
        yield known.pattern(words.TONIGHT), lambda _: {"days_ahead": 0, "period": NIGHT}

    def _clock(self, found: re.Match[str]) -> _Part | None:
        has = {name: text for name, text in found.groupdict().items() if text}
        hour = int(self._number(has.get("hour") or has["whole"]))
        minutes = [
            int(each) for each in (has.get("minute"), has.get("past"), "half" in has and 30) if each
        ]
        seconds = sum(minutes) * MINUTE + int(has.get("second", 0))
        if has.keys() == {"whole"}:
            return {"clock": TimeOfDay(_either_half(hour), literal=False, bare=True)}
        if len(minutes) > 1 or hour * HOUR + seconds > 24 * HOUR:
            return None
        if "am" in has or "pm" in has:
            fits = hour <= 12 if "am" in has else 0 < hour < 24
            return (
                {"clock": TimeOfDay((hour % 12 + 12 * ("pm" in has),), seconds)} if fits else None
            )
        literal = "minute" in has or "hours" in has or not 0 < hour <= 12
        like_a_date = (
            has.keys() == {"hour", "mark", "minute"} and has["mark"] == "." and 0 < minutes[0] <= 12
        )
        unsaid = "hours" not in has and 0 < hour <= 12 and not has.get("hour", "0").startswith("0")
        clock = TimeOfDay(_either_half(hour), seconds, literal, False, like_a_date, unsaid)
        return {"clock": clock}

    def _day_rules(self) -> Iterator[tuple[str, _Rule]]:
        known = self._known
        on, of, nth, next_ = map(known.pattern, (words.ON, words.OF, words.ORDINAL, words.NEXT))
        yield (
            rf"{on}?({either(known.days_ahead)})",
            lambda found: {"days_ahead": known.days_ahead[found[1]]},
        )
        yield known.pattern(words.NEXT_WEEK), lambda _: {"next_week": True}
        yield rf"{on}?{next_}", lambda _: {"not_today": True}
        # German joins a weekday to a part of the day: Freitagabend.
        weekday = rf"{on}?(?P<weekday>{either(map(str.strip, known.weekdays))})"
        yield rf"{weekday}(?: |(?={either(known.periods)}))", self._weekday
        yield rf"{weekday} {on}", self._weekday
        day, year = rf"(?P<day>\d\d?) {nth}?", rf"(?:{of}?(?P<year>\d{{4}}) {nth}?)?"
        yield rf"{weekday} {on}?{day}", lambda found: self._weekday(found) | self._date(found)
        yield rf"(?:{on}|(?=\d+ {nth})){day}", self._date
        yield rf"{on}?{day}{of}?(?P<month>{either(known.months)}){year}", self._date
        # A Spaniard's "mar 4" is Tuesday the 4th.
        months = either(known.months.keys() - known.weekdays.keys())
        yield rf"{on}?(?P<month>{months}){on}?{day}{year}", self._date
        yield (
            rf"{on}?(\d{{4}})([./-])(\d\d?)\2(\d\d?) (?:t )?",
            lambda found: {"date": Date(int(found[4]), int(found[3]), int(found[1]))},
        )
        yield rf"{on}?(\d\d?)([./-])(\d\d?)(?:\2(\d\d|\d{{4}})|\.)? ", self._numeric_date

    def _weekday(self, found: re.Match[str]) -> _Part:
        return {"weekday": self._known.weekdays[f"{found['weekday']} "]}

    def _date(self, found: re.Match[str]) -> _Part:
        month, year = map(found.groupdict().get, ("month", "year"))
        number = self._known.months[month] if month else None
        return {"date": Date(int(found["day"]), number, int(year) if year else None)}

    def _numeric_date(self, found: re.Match[str]) -> _Part | None:
        day, month = int(found[1]), int(found[3])
        year = int(found[4]) + 2000 * (len(found[4]) == 2) if found[4] else None
        # Without a year, "8-9" is as likely to be a range of hours.
        if found[2] == "-" and not year:
            return None
        if month > 12 and found[2] != ".":
            day, month = month, day
        if not (0 < month <= 12 and day):
            return None
        either_way = day <= 12 and day != month and not self._known.day_first
        return {"date": Date(day, month, year, either_way)}


def _either_half(hour: int) -> tuple[int, ...]:
    return (hour, hour + 12) if 0 < hour <= 12 else (hour,)
