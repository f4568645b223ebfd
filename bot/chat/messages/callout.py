"""One message of a sign-up's pings, which goes when another takes its place or play begins."""

from typing import NamedTuple

from bot.chat.faults import Fault
from bot.chat.messages.live.publisher import Publisher
from bot.chat.messages.live.retries import BLOCKED_FOR
from bot.chat.messages.live.subject import Allowed, Subject
from bot.chat.messages.notice import Notices
from bot.chat.places.languages import Languages
from bot.chat.places.places import Places
from bot.chat.screens.screen import Screen
from bot.chat.screens.tournaments import pings as callouts
from bot.service.servers import Servers
from bot.service.tournaments.commands import Tournaments
from bot.tournaments.tournament import Called, Tournament
from render.words import words_for

MENTIONS = 50
"""A plain message holds 2,000 characters, which is not enough for a hundred."""


class CalloutParts(NamedTuple):
    """What every callout uses."""

    publisher: Publisher
    places: Places
    languages: Languages
    notices: Notices
    servers: Servers
    tournaments: Tournaments


class Callout(Subject):
    def __init__(self, tournament: Tournament, page: int, parts: CalloutParts) -> None:
        self._tournament, self._page, self._parts = tournament, page, parts
        self._stored = tournament.called[page]
        self._number = self._stored.number
        self._screen: Screen | None = None
        self._message = parts.publisher.public(self, tournament.place)
        self._message.resume(self._stored.message)

    def __str__(self) -> str:
        return f"A ping of tournament {self._tournament.id}"

    def check(self, tournament: Tournament) -> None:
        """It is called when the board is up, so that a ping comes below it."""
        self._tournament, due = tournament, tournament.callout
        if due.number > self._number if due else self._message.id:
            self._message.try_again()

    def close(self) -> None:
        self._message.close()
        self._parts.publisher.shared.timers.cancel(self)

    async def screen(self, allowed: Allowed) -> Screen | None:
        tournament = self._tournament
        if tournament.callout is None:
            self._screen = None
        elif (number := tournament.callout.number) > self._number:
            self._screen = await self._compose(tournament)
            self._number, self.key = number, (tournament.id, self._page, number)
        return self._screen

    async def shown(self, fault: Fault | None) -> None:
        if fault:  # Whoever is not pinged may lose their place, so it is tried again.
            self._parts.publisher.shared.timers.set(self, BLOCKED_FOR, self._message.try_again)
        elif (now := Called(self._number, self._message.id)) != self._stored:
            await self._parts.tournaments.note_called(self._tournament.id, self._page, now)
            self._stored = now

    async def _compose(self, tournament: Tournament) -> Screen | None:
        parts, place = self._parts, tournament.place
        say = await parts.languages.of(place, tournament.locale)
        assert tournament.callout is not None
        if tournament.callout.of == "sign-up":
            role = None if self._page else (await parts.servers.get(place.server)).role
            notified = role and parts.places.notifies(place, role)
            return callouts.for_role(tournament, role, say) if role and notified else None
        pinged = []
        for number in tournament.drawn[self._page * MENTIONS :][:MENTIONS]:
            who, _, here = tournament.entrants[number]
            if who and not (here and tournament.callout.of == "check-in"):
                notice = callouts.by_dm(tournament, words_for(who.locale))
                if not await parts.notices.tell(who.id, notice, tournament.id, tournament.callout):
                    pinged.append(who.id)
        organiser = tournament.organiser
        if tournament.callout.of == "missed" and organiser and not self._page:
            pinged += [] if organiser in pinged else [organiser]
        return callouts.in_channel(tournament, pinged, say) if pinged else None
