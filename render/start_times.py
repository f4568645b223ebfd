"""When a tournament starts, as its organiser types it, in any of the languages.

The zone and the time of day are taken out first, and dateparser reads each part alone. Given the
whole, it guesses: to it "demain 20h" is 44 hours away, and CST is always Chicago's.
"""

import re
from datetime import date, datetime, time, timedelta
from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from render.words import LANGUAGES, Words, phrase, words_for

MAX_TYPED = 100
MOST_DAYS = 60

UNREADABLE = phrase("I can't read that as a time.")
NO_ZONE = phrase("That time is ambiguous without its time zone.")
UNCLEAR_ZONE = phrase(
    "An abbreviation or an offset is ambiguous as a time zone. Name a region and a city, or UTC."
)
UNKNOWN_ZONE = phrase("I don't know that time zone. Name a region and its largest city.")
UNCLEAR_DATE = phrase(
    "That date is ambiguous: the day or the month could be first. Name the month."
)
BARE_NUMBER = phrase("A number alone is ambiguous: it could be a wait, an hour or a day.")
NO_HOUR = phrase("That needs a time of day, with its time zone.")
SKIPPED = phrase("The clocks go forward then, and skip that time.")
REPEATED = phrase("The clocks go back then, so that time comes twice. Give it in UTC.")
PAST = phrase("That time has passed.")
TOO_FAR = phrase("That is more than {days} days away.")

_TIMESTAMP = re.compile(r"<t:(-?\d+)(?::[a-z])?>")
_NUMBER = re.compile(r"[\d.,]+")
_NUMERIC_DATE = re.compile(r"(?<![\d/-])\d\d?(?:[/-]\d|\.\d\d?\.)")
_ZONE_NAME = re.compile(r"[a-z]+/[\w/+-]+|\b(?:utc|gmt)\b(?! ?[+-])")
_OFFSET = re.compile(r"(?:utc|gmt|:\d\d|[ap]m) ?[+-] ?\d")
_IN = phrase("typed before or after a wait|in")
_UNITS = phrase("typed|m, min, mins, minute, minutes, hour, hours")
_AT = phrase("typed before a time of day|at")
_ON = phrase("typed before a day|on")
_NOON = phrase("typed|noon")
_NEXT = phrase("typed beside a weekday|next")
_TONIGHT = phrase("typed|tonight")
_CLOCK = r"\d\d?(?:[:.]\d\d)? ?[ap]\.?m\b\.?|\d\d?:\d\d(?::\d\d)?\b|\d\d? ?h(?:\d\d)?\b"
_DAY = timedelta(days=1)


class Start(NamedTuple):
    at: float
    zone: str | None
    """This is the time zone's IANA name, if one was given."""


class BadStart(ValueError):
    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason

    def words(self, say: Words) -> str:
        examples = say(
            "Try `in 30 minutes`, `Friday 20:00 Europe/Madrid`, `20:00 UTC` or a Discord timestamp."
        )
        return f"{say(self.reason, days=MOST_DAYS)} {examples}"


def read_start(typed: str, now: float) -> Start:
    """Raises `BadStart` rather than guess."""
    if len(typed) > MAX_TYPED:
        raise BadStart(UNREADABLE)
    text, zone = _split_zone(typed.lower())
    at = _instant(text, zone, now)
    if at <= now:
        raise BadStart(PAST)
    if at > now + MOST_DAYS * _DAY.total_seconds():
        raise BadStart(TOO_FAR)
    return Start(at, zone)


def _split_zone(text: str) -> tuple[str, str | None]:
    named = _ZONE_NAME.search(text)
    if named and named[0] not in _zones():
        raise BadStart(UNKNOWN_ZONE)
    return _without(text, named), _zones()[named[0]] if named else None


@cache
def _zones() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones()} | {"gmt": "UTC"}


@cache
def _any(words: str) -> str:
    """Returns a pattern for these words in every language."""
    found = {word.lower() for language in LANGUAGES for word in words_for(language).typed(words)}
    return f"(?:{'|'.join(map(re.escape, sorted(found, reverse=True)))})"


def _without(text: str, found: re.Match[str] | None) -> str:
    rest = text.replace(found[0], " ", 1) if found else text
    return " ".join(re.sub(r"[`()]|,(?!\d)", " ", rest).split())


def _instant(text: str, zone: str | None, now: float) -> float:
    if stamp := _TIMESTAMP.fullmatch(text):
        return float(stamp[1])
    if _NUMBER.fullmatch(text):
        raise BadStart(BARE_NUMBER)
    if _OFFSET.search(text) or _has_abbreviation(text):
        raise BadStart(UNCLEAR_ZONE)
    if _NUMERIC_DATE.search(text):
        raise BadStart(UNCLEAR_DATE)
    if wait := _wait(text):
        return now + wait.total_seconds()
    text = re.sub(rf"\b{_any(_NOON)}\b", "12:00", text)
    clock = re.search(rf"(?:\b{_any(_AT)} )?\b({_CLOCK})", text)
    here = datetime.fromtimestamp(now, ZoneInfo(zone or "UTC")).replace(tzinfo=None)
    if not clock:
        raise BadStart(NO_HOUR if _parsed(text, here) else UNREADABLE)
    if not zone:
        raise BadStart(NO_ZONE)
    hour = _hour(clock[1], here)
    day = _day(_without(text, clock), hour, here)
    return _in_zone(datetime.combine(day, hour), ZoneInfo(zone))


def _has_abbreviation(text: str) -> bool:
    from dateparser.timezone_parser import pop_tz_offset_from_string

    return pop_tz_offset_from_string(text)[1] is not None


def _wait(text: str) -> timedelta | None:
    """Reads a wait that ignores the clocks: "in 2 hours", but not "in 2 days at 20:00"."""
    text = re.sub(rf"^{_any(_IN)} (\d+) ?h ?(\d\d)$", r"in \1 hours \2 minutes", text)
    wait = rf"{_any(_IN)} .+|.+ {_any(_IN)}|\d+ ?{_any(_UNITS)}"
    # The library drops a number that has no unit.
    if not re.fullmatch(wait, text) or text[-1].isdigit():
        return None
    # A wait is as long from one moment as from another.
    first, second = datetime(2001, 1, 1), datetime(2001, 1, 1, 1, 1)
    one, other = _parsed(text, first), _parsed(text, second)
    return one - first if one and other and one - first == other - second else None


def _hour(text: str, here: datetime) -> time:
    text = re.sub(r" ?h(\d*)$", lambda french: f":{french[1] or '00'}", text)
    if not (read := _parsed(re.sub(r"\.(?=\d)", ":", text), here)):
        raise BadStart(UNREADABLE)
    return read.time()


def _day(text: str, hour: time, here: datetime) -> date:
    """With no day, or only a weekday, the date is the next on which the clock shows `hour`."""
    today, still_to_come = here.date(), hour > here.time()
    text, says_next = re.subn(rf"\b{_any(_NEXT)}\w*", "", text)
    text = re.sub(rf"^{_any(_ON)} ", "", text).strip()
    if re.fullmatch(_any(_TONIGHT), text) and hour >= time(12):
        return today
    if not text:
        return today if still_to_come else today + _DAY
    midnight = datetime.combine(today, time())
    read = _parsed(text, midnight)
    if not read or read.time() != time() or _NUMBER.fullmatch(text):
        raise BadStart(UNREADABLE)
    # The library never takes today's own name for today, but it would have yesterday.
    names_today = read >= midnight + 7 * _DAY and _parsed(text, midnight - _DAY) == midnight
    return today if names_today and still_to_come and not says_next else read.date()


def _in_zone(local: datetime, zone: ZoneInfo) -> float:
    first, second = (local.replace(tzinfo=zone, fold=fold).timestamp() for fold in (0, 1))
    if first != second:
        raise BadStart(REPEATED if first < second else SKIPPED)
    return first


def _parsed(text: str, base: datetime) -> datetime | None:
    """Reads a date on a clock that never changes. A month alone is too vague, and gives None."""
    # Imported late, because it is slow to load and most processes never need it.
    from dateparser.date import DateDataParser

    parser = DateDataParser(
        languages=[language.partition("_")[0] for language in LANGUAGES],
        settings={
            "RELATIVE_BASE": base,
            "TIMEZONE": "UTC",
            "PREFER_DATES_FROM": "future",
            "PARSERS": ["relative-time", "absolute-time"],
        },
    )
    read = parser.get_date_data(text)
    found = read.date_obj
    return found if found and not found.tzinfo and read.period in ("day", "week") else None
