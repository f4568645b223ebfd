"""A leaderboard's periods, in words and from them."""

from bot.rooms.periods import DAILY, SEASON, TODAY, WEEK, Period
from bot.typed.folding import folded
from render.words import Words, phrase

NAMES = {
    TODAY: phrase("Today"),
    WEEK: phrase("This week"),
    SEASON: phrase("This season"),
    DAILY: phrase("Daily deal"),
}


def period_name(period: Period, say: Words) -> str:
    return say("Season {number}", number=period.number) if period.number else say(NAMES[period])


def periods_meant(typed: str, offered: list[Period], say: Words) -> list[Period]:
    """Returns the period that was named in full, or else all whose names contain `typed`."""
    wanted = folded(typed)
    names = {
        period: [folded(str(period)), folded(period_name(period, say)), str(period.number or "")]
        for period in offered
    }
    named = [period for period in offered if wanted and wanted in names[period]]
    return named or [period for period in offered if any(wanted in n for n in names[period])]
