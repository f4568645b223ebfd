"""A start, and the reasons to refuse one."""

from typing import NamedTuple

from bot.typed.times.cities import city, city_and_country
from render.words import Words, phrase

MOST_DAYS = 60

UNREADABLE = phrase("I can't read that as a time.")
NO_ZONE = phrase("That time is ambiguous without its time zone.")
OFFSET = phrase("An offset ignores summer time. Name a city, or UTC.")
UNCLEAR_ZONE = phrase("That could be more than one time zone.")
UNKNOWN_ZONE = phrase("I don't know that time zone. Name a large city near you.")
UNCLEAR_DATE = phrase(
    "That date is ambiguous: the day or the month could be first. Name the month."
)
UNCLEAR_HOUR = phrase("That could mean more than one time. Write it like 08:00 or 20:00.")
AM_OR_PM = phrase("That could be morning or evening. Add am or pm.")
WAIT_OR_HOUR = phrase("That could be a wait or a time of day.")
WRONG_DAY = phrase("That weekday and that date don't agree.")
BARE_NUMBER = phrase("A number alone is ambiguous: it could be a wait, an hour or a day.")
NO_HOUR = phrase("That needs a time of day.")
SKIPPED = phrase("The clocks go forward then, and skip that time.")
REPEATED = phrase("The clocks go back then, so that time comes twice. Give it in UTC.")
PAST = phrase("That time has passed.")
TOO_FAR = phrase("That is more than {days} days away.")


class Start(NamedTuple):
    at: float
    zone: str | None
    """This is the IANA name of the zone in the text, or else of the server's, if it has one."""


class BadStart(ValueError):
    def __init__(
        self, reason: str, zones: tuple[str, ...] = (), meanings: tuple[Start, ...] = ()
    ) -> None:
        super().__init__(reason)
        self.reason, self.zones, self.meanings = reason, zones, meanings
        self.server_has_zone = False

    def problem(self, say: Words) -> str:
        return say(self.reason, days=MOST_DAYS)

    def words(self, say: Words) -> str:
        return f"{self.problem(say)} {self._question(say) if self.zones else self._advice(say)}"

    def _question(self, say: Words) -> str:
        cities = [f"{city_and_country(zone, say.language)} (`{zone}`)" for zone in self.zones]
        return say("Which do you mean: {cities}?", cities=", ".join(cities))

    def _advice(self, say: Words) -> str:
        day = say("example|Friday 8pm")
        examples = say(
            "Try `{wait}`, `{day}`, `{elsewhere}` or a Discord timestamp.",
            wait=say("example|in 30 minutes"),
            day=day if self.server_has_zone else f"{day} {say('example|London')}",
            elsewhere=f"20:00 {city('America/New_York', say.language)}",
        )
        if self.server_has_zone:
            return examples
        setting = say("An admin can set this server's time zone with `/cards-admin time-zone`.")
        return f"{examples} {setting}"


class BadZone(BadStart):
    """A zone was asked for alone, so examples of times would not help."""

    def _advice(self, say: Words) -> str:
        return say("Try `{city}` or `America/New_York`.", city=say("example|London"))
