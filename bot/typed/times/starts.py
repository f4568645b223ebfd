"""When a tournament starts, as its organiser types it and as it is said back."""

import re
from contextlib import suppress
from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo

from babel import Locale, UnknownLocaleError
from babel.dates import format_date

from bot.typed.folding import folded
from bot.typed.times import bad_start as bad
from bot.typed.times.bad_start import BadStart, Start
from bot.typed.times.cities import UTC, city_and_country, zones_named
from bot.typed.times.grammar import TypedTime, readings
from bot.typed.times.meaning import moment
from bot.typed.times.zones import MAX_TYPED, has_offset
from render.words import Words

__all__ = ["MAX_TYPED", "BadStart", "Start", "read_start", "spelled", "start_text"]

_IANA_NAME = re.compile(r"[^\W\d]/[^\W\d]")


def read_start(
    typed: str, now: float, say: Words, zone: str | None = None, locale: str = ""
) -> Start:
    """Raises `BadStart` rather than guess.

    A zone in the text overrides `zone`, the server's. `locale` is the typist's, such as `en-US`.
    """
    try:
        return _read(typed, now, say, zone, locale)
    except BadStart as refusal:
        refusal.server_has_zone = zone is not None
        raise


def start_text(start: Start, say: Words, locale: str = "") -> str:
    """It can be read back, because Discord sometimes sends a choice's label for its value."""
    zone = start.zone or UTC
    local = datetime.fromtimestamp(start.at, ZoneInfo(zone))
    day = format_date(local, "full", "en_GB" if say.language == "en" else say.language)
    clock = f"{local:%H:%M}"
    if _has_twelve_hours(locale):
        clock = f"{local.hour % 12 or 12}:{local:%M} {'am' if local.hour < 12 else 'pm'}"
    return f"{day}, {clock} ({city_and_country(zone, say.language)})"


def spelled(start: Start) -> str:
    """A timestamp is exact even in the hour that comes twice."""
    return f"<t:{int(start.at)}> {start.zone or ''}".strip()


def _read(typed: str, now: float, say: Words, zone: str | None, locale: str) -> Start:
    if len(typed) > MAX_TYPED:
        raise BadStart(bad.UNREADABLE)
    if has_offset(typed):
        raise BadStart(bad.OFFSET)
    starts, refusals = set(), []
    found = _likeliest(readings(typed, say), typed, say)
    meant = (
        [each for it in found for each in _both_halves(it)] if _has_twelve_hours(locale) else found
    )
    for reading in meant:
        try:
            starts.add(_start(reading, now, zone))
        except BadStart as refusal:
            refusals.append(refusal)
    if len(starts) > 1:
        reason = bad.AM_OR_PM if len(meant) > len(found) else bad.UNCLEAR_HOUR
        raise BadStart(reason, meanings=tuple(sorted(starts)))
    if starts:
        return starts.pop()
    if unclear := [refusal for refusal in refusals if refusal.meanings]:
        meanings = tuple(each for refusal in unclear for each in refusal.meanings)
        raise BadStart(bad.UNCLEAR_ZONE, unclear[0].zones, meanings)
    if refusals:
        # Any number can be read as a bare one, so another reason says more.
        raise min(refusals, key=lambda refusal: refusal.reason == bad.BARE_NUMBER)
    raise BadStart(bad.UNKNOWN_ZONE if _names_a_place(typed, say) else bad.UNREADABLE)


@cache
def _has_twelve_hours(locale: str) -> bool:
    with suppress(ValueError, UnknownLocaleError):
        return "h" in Locale.parse(locale, sep="-").time_formats["short"].pattern.partition(":")[0]
    return False


def _both_halves(reading: TypedTime) -> list[TypedTime]:
    clock = reading.clock
    if not (clock and clock.half_unsaid) or reading.period:
        return [reading]
    return [reading._replace(clock=clock._replace(hours=(hour,))) for hour in clock.hours]


def _likeliest(found: list[TypedTime], typed: str, say: Words) -> list[TypedTime]:
    if not found:
        return found
    # A Pole's "pt" is Friday, but a closing "PT" is Pacific time.
    last = typed.split()[-1]
    zoned = last.isupper() and bool(zones_named(folded(last), say.language))
    found = [each for each in found if bool(each.zones) == zoned] or found
    found = [each for each in found if each.parts != {"date"}] or found
    clocks = [each for each in found if each.clock and not each.clock.bare]
    if clocks and any(each.span is not None for each in found):
        # "20h" is a time of day, but "2h" is as likely to be a wait.
        if any(each.clock and each.clock.hours[0] not in range(13, 24) for each in clocks):
            raise BadStart(bad.WAIT_OR_HOUR)
        return clocks
    return found


def _start(reading: TypedTime, now: float, zone: str | None) -> Start:
    zones = reading.zones or (zone,)
    starts, refusals = [], []
    for each in zones:
        try:
            starts.append(Start(moment(reading, now, each), each))
        except BadStart as refusal:
            refusals.append(refusal)
    if not starts:
        raise refusals[0]
    if len(zones) > 1:
        possible = tuple(start.zone for start in starts if start.zone)
        raise BadStart(bad.UNCLEAR_ZONE, possible, tuple(starts))
    return starts[0]


def _names_a_place(typed: str, say: Words) -> bool:
    """Says whether an unread text looks like a time followed by the name of a place."""
    words = typed.split()
    while words and words[-1].istitle() and words[-1].isalpha():
        words.pop()
    return bool(_IANA_NAME.search(typed)) or any(
        each.clock and not each.clock.bare and not each.zones
        for each in readings(" ".join(words), say)
    )
