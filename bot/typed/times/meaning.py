"""The moment that one reading of a typed time means."""

from contextlib import suppress
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.typed.times import bad_start as bad
from bot.typed.times.bad_start import MOST_DAYS, BadStart
from bot.typed.times.grammar import Date, TimeOfDay, TypedTime
from bot.typed.times.vocabulary import DAY, HOUR, NIGHT

DAWN = timedelta(hours=6)


def moment(reading: TypedTime, now: float, zone: str | None) -> float:
    """Raises `BadStart` if there is no such moment, or if it is out of reach."""
    wait = reading.span if reading.wait is None else reading.wait
    if reading.stamp is not None:
        at = reading.stamp
    elif wait is not None and len(reading.parts) == 1:
        at = now + wait
    else:
        at = _by_the_clock(reading, now, zone)
    if at <= now:
        raise BadStart(bad.PAST)
    if at > now + MOST_DAYS * DAY:
        raise BadStart(bad.TOO_FAR)
    return at


def _by_the_clock(reading: TypedTime, now: float, zone: str | None) -> float:
    if reading.date and reading.date.either_way:
        raise BadStart(bad.UNCLEAR_DATE)
    if not reading.clock:
        raise BadStart(bad.NO_HOUR)
    into_day = _time_of_day(reading, reading.clock)
    if reading.parts <= {"clock", "period"}:
        into_day %= timedelta(days=1)
    if not zone:
        raise BadStart(bad.NO_ZONE)
    clocks = ZoneInfo(zone)
    here = datetime.fromtimestamp(now, clocks).replace(tzinfo=None)
    if _is_tonight(reading) and into_day % timedelta(days=1) < DAWN:
        # Tonight's small hours may be those under way.
        into_day %= timedelta(days=1)
        into_day += timedelta(days=datetime.combine(here, time()) + into_day <= here)
    still_to_come = datetime.combine(here, time()) + into_day > here
    local = datetime.combine(_day(reading, here.date(), still_to_come), time()) + into_day
    first, second = (local.replace(tzinfo=clocks, fold=fold).timestamp() for fold in (0, 1))
    if first != second:
        raise BadStart(bad.REPEATED if first < second else bad.SKIPPED)
    return first


def _is_tonight(reading: TypedTime) -> bool:
    only_today = reading.days_ahead == 0 and reading.parts == {"clock", "period", "days_ahead"}
    return only_today and reading.period == NIGHT


def _time_of_day(reading: TypedTime, clock: TimeOfDay) -> timedelta:
    if reading.period:
        hours = [hour for hour in clock.hours if hour in reading.period]
        # One o'clock on Friday night is Saturday to some and Friday to others.
        has_day = reading.parts - {"clock", "period"} and not _is_tonight(reading)
        if not hours or (reading.period == NIGHT and hours[0] < 12 and has_day):
            raise BadStart(bad.UNCLEAR_HOUR)
        return timedelta(seconds=hours[0] * HOUR + clock.seconds)
    if clock.bare:
        raise BadStart(bad.BARE_NUMBER)
    if not clock.literal or (clock.like_a_date and reading.parts <= {"clock", "weekday"}):
        raise BadStart(bad.UNCLEAR_HOUR)
    return timedelta(seconds=clock.hours[0] * HOUR + clock.seconds)


def _day(reading: TypedTime, today: date, still_to_come: bool) -> date:
    """With no day, or only a weekday, it is the next on which the clock shows that time."""
    ahead = {reading.days_ahead} if reading.days_ahead is not None else set()
    if reading.wait is not None:
        if reading.wait % DAY:
            raise BadStart(bad.UNREADABLE)
        ahead.add(int(reading.wait // DAY))
    if reading.date:
        ahead.add((_date(reading.date, today) - today).days)
    if reading.weekday is not None and reading.next_week:
        ahead.add(7 - today.weekday() + reading.weekday)
    if not ahead:
        soonest = int(not still_to_come or bool(reading.not_today))
        more = 0 if reading.weekday is None else (reading.weekday - today.weekday() - soonest) % 7
        ahead.add(soonest + more)
    days = ahead.pop()
    if ahead or reading.weekday not in (None, (today.weekday() + days) % 7):
        raise BadStart(bad.WRONG_DAY)
    # A far year would overflow the calendar.
    if abs(days) > MOST_DAYS + 1:
        raise BadStart(bad.PAST if days < 0 else bad.TOO_FAR)
    return today + timedelta(days)


def _date(typed: Date, today: date) -> date:
    """A date with no year is the nearest, and one with no month is the next."""
    found = []
    for year in [typed.year] if typed.year is not None else range(today.year - 1, today.year + 2):
        for month in [typed.month] if typed.month is not None else range(1, 13):
            with suppress(ValueError):
                found.append(date(year, month, typed.day))
    found = [each for each in found if typed.month or each >= today]
    if not found:
        raise BadStart(bad.UNREADABLE)
    return min(found, key=lambda each: abs(each - today))
