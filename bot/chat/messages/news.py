"""What people are notified of: a table's reminders, and a sign-up's announcements."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import NamedTuple, Protocol

from bot.chat.messages.hands import Hands
from bot.chat.messages.parts import Parts
from bot.chat.screens.hand import hand
from bot.chat.screens.ping import Reminder, direct_notice, ping
from bot.chat.screens.reader import Reader
from bot.chat.screens.reminders import Reminders
from bot.chat.screens.screen import Screen
from bot.chat.screens.tournaments import pings
from bot.clock import Clock
from bot.rooms.preferences import Preferences
from bot.service.rooms import Rooms
from bot.tournaments.tournament import Tournament
from render.words import Words, words_for


class News(NamedTuple):
    key: str
    people: Sequence[int]
    """Those whom it is for. A 0 holds the place of someone who is left out."""
    say: Words
    ping: Callable[[Sequence[int]], Screen | None]
    """Makes the ping for those of them who get it in the channel."""
    notice: Callable[[int, Preferences], Awaitable[Sequence[Screen]]] | None
    """Makes the one or two messages for someone who gets it by DM, if it can go that way."""
    optional: bool = False
    """True for a table's reminders, which someone who has turned pings off goes without."""


class Source(Protocol):
    async def news(self) -> News | None:
        """Returns the latest that is due."""

    def next_at(self) -> float | None:
        """Returns when more falls due, if nothing else happens."""

    def keeps(self, key: str, person: int, message: int | None) -> bool:
        """Says whether a notice by DM of earlier news should stay."""


class TableNews:
    def __init__(self, reminders: Reminders, rooms: Rooms, hands: Hands, clock: Clock) -> None:
        self.say = words_for(None)
        self._reminders, self._rooms, self._hands, self._clock = reminders, rooms, hands, clock

    async def news(self) -> News | None:
        room, now = self._reminders.room, self._clock()
        if (due := self._reminders.current(now)) is None:
            return None
        self._reminders.sent(due)

        def for_these(people: Sequence[int]) -> Screen | None:
            return ping(room, due._replace(people=tuple(people)), now, self.say) if people else None

        by_dm = due.about_a_turn or room.options.pace == "slow"
        notice = partial(self._notice, due) if by_dm else None
        return News(due.key, due.people, self.say, for_these, notice, optional=True)

    def next_at(self) -> float | None:
        now = self._clock()
        return min((at for at in self._reminders.wanted().values() if at > now), default=None)

    def keeps(self, key: str, person: int, message: int | None) -> bool:
        """Keeps a notice of the deal, one that still applies, and a hand that they have tapped."""
        true = key.startswith("deal") or any(key == each.key for each in self._reminders.wanted())
        return true or self._hands.may_be(self._reminders.room.id, person, message)

    async def _notice(self, due: Reminder, person: int, wishes: Preferences) -> list[Screen]:
        views = await self._rooms.views(self._reminders.room.id)
        screens = []
        for who in (who for who in views.public.people if who.id == person):
            say = words_for(who.locale)
            # A hand alone would give an empty push notification, so a plain line goes before it.
            screens.append(direct_notice(views.public, due, who, self._clock(), say))
            if due.brings_hand:
                offers = await self._rooms.offers(views, who, has_commands=True)
                reader = Reader.of(wishes, say, by_table=False)
                screens.append(hand(views.of(person), offers, reader))
        return screens


class SignUpNews:
    def __init__(self, tournament: Tournament, parts: Parts) -> None:
        self.tournament, self._servers = tournament, parts.service.servers
        self._places, self._languages = parts.places, parts.languages

    async def news(self) -> News | None:
        tournament, place = self.tournament, self.tournament.place
        if tournament.announcement is None:
            return None
        occasion, key = tournament.announcement.of, str(tournament.announcement.number)
        say = await self._languages.of(place, tournament.locale)
        if occasion == "sign-up":
            role = (await self._servers.get(place.server)).role or 0
            notifies = self._places.notifies(place, role)
            screen = pings.for_role(tournament, role, say) if notifies else None
            return News(key, (), say, lambda _: screen, None)
        entrants = [tournament.entrants[number] for number in tournament.drawn]
        people = [
            who.id if who and not (here and occasion == "check-in") else 0
            for who, _, here in entrants
        ]
        if occasion == "missed" and tournament.organiser not in people:
            people.append(tournament.organiser or 0)

        async def notice(person: int, _: Preferences) -> list[Screen]:
            own = next((who.locale for who in tournament.people if who.id == person), None)
            return [pings.by_dm(tournament, words_for(own or tournament.locale))]

        return News(key, people, say, partial(pings.in_channel, tournament, say=say), notice)

    def next_at(self) -> None:
        """A tournament's own timer brings its announcements."""

    def keeps(self, key: str, person: int, message: int | None) -> bool:
        return self.tournament.announcement is not None
