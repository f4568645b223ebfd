"""Tells people the news of a table or a sign-up: by a notice in a DM, or else by a ping.

Each piece of news is told once, and replaces the one before.
"""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from bot.chat.faults import Fault
from bot.chat.messages.live.message import LiveMessage
from bot.chat.messages.live.subject import Context, Subject, Wanted
from bot.chat.messages.news import News, Source
from bot.chat.messages.parts import Parts
from bot.chat.screens.ping import DMS_CLOSED
from bot.chat.screens.screen import lines
from bot.rooms.venue import Place
from bot.service.front_end_state import MessageName

MENTIONS = 51
"""One ping names so many people at most, since a plain message holds 2,000 characters."""


class Notifier:
    def __init__(
        self,
        source: Source,
        owner: str,
        place: Place,
        parts: Parts,
        after_a_try: Callable[[], Awaitable[None]],
        pages: int = 1,
    ) -> None:
        self.source, self.owner, self.place, self.parts = source, owner, place, parts
        self.after_a_try = after_a_try
        self._pings = [
            parts.publisher.stored(_Ping(self, page), MessageName(owner, f"ping {page}", place))
            for page in range(pages)
        ]
        self.notices: dict[int, tuple[LiveMessage, ...]] = {}
        """Each person's line, and the hand that follows it."""
        self.refused: dict[int, str] = {}
        """The latest news that each person's closed DMs turned away. It is not tried again."""
        self._resumed = False

    @property
    def busy(self) -> bool:
        return any(message.busy for message in self._messages)

    def refresh(self) -> None:
        """Call it once the table or the board is up, so that a ping comes below that."""
        for message in self._pings:
            message.refresh(urgent=True)

    def close(self) -> None:
        for message in self._messages:
            message.close()
        self.after_a_try = partial(asyncio.sleep, 0)  # The old one would keep its table in memory.

    async def notified_by_dm(self, news: News | None) -> set[int]:
        """Brings the notices up to date, and returns those whom `news` reaches that way."""
        if not self._resumed:
            for part in (0, 1):
                for person in await self.parts.service.state.people_with(
                    self.owner, self._kind(part)
                ):
                    self._open(person)
            self._resumed = True
        asked = []
        for person in filter(None, news.people if news and news.notice else ()):
            if (await self.parts.service.people.preferences(person)).dm:
                asked.append(self._open(person))
        for notice in self.notices.values():
            for message in notice:
                message.refresh(urgent=True)
        faults = {person: await self.notices[person][0].tried() for person in asked}
        faults = {
            who: fault
            for who, fault in faults.items()
            if news and self.refused.get(who) != news.key
        }
        for person in (person for person, fault in faults.items() if not fault):
            self.parts.notices.closed.pop(person, None)
        return {person for person, fault in faults.items() if fault in (None, Fault.PASSING)}

    @property
    def _messages(self) -> list[LiveMessage]:
        return [*self._pings, *(each for notice in self.notices.values() for each in notice)]

    def _kind(self, part: int) -> str:
        return f"notice {part} of {self.place.channel}"

    def _open(self, person: int) -> int:
        if person not in self.notices:
            place, stored = Place.private(self.place.server, person), self.parts.publisher.stored
            self.notices[person] = tuple(
                stored(
                    _Notice(self, person, part), MessageName(self.owner, self._kind(part), place)
                )
                for part in (0, 1)
            )
        return person


class _Ping(Subject):
    """One message in the channel, for a page of those whom no notice reaches."""

    def __init__(self, notifier: Notifier, page: int) -> None:
        self._notifier, self._page = notifier, page
        self._told_of_closed_dms: list[int] = []

    async def wanted(self, context: Context) -> Wanted:
        notifier, parts = self._notifier, self._notifier.parts
        news, again_at = await notifier.source.news(), notifier.source.next_at()
        untold = news if news and news.key != context.told else None
        by_dm = await notifier.notified_by_dm(untold)
        if not (untold and parts.places.bot_posts(notifier.place)):
            return Wanted(None, news.key if news else "", again_at)
        people = [
            person
            for person in untold.people[self._page * MENTIONS :][:MENTIONS]
            if person and person not in by_dm
            if not untold.optional or (await parts.service.people.preferences(person)).pings
        ]
        screen = untold.ping(people) if people or not self._page else None
        closed = parts.notices.closed if untold.optional else ()
        self._told_of_closed_dms = [each for each in people if each in closed]
        if screen and self._told_of_closed_dms:
            screen = screen._replace(text=lines(screen.text, untold.say(DMS_CLOSED)))
        return Wanted(screen, untold.key, again_at)

    async def shown(self, fault: Fault | None) -> None:
        if not fault:
            await self._notifier.parts.notices.explained(self._told_of_closed_dms)
            self._told_of_closed_dms = []
        await self._notifier.after_a_try()


class _Notice(Subject):
    """One message of a notice by DM: its line, or the hand that follows the line."""

    def __init__(self, notifier: Notifier, person: int, part: int) -> None:
        self._notifier, self._person, self._part, self._key = notifier, person, part, ""

    async def wanted(self, context: Context) -> Wanted:
        notifier, person = self._notifier, self._person
        line, hand = notifier.notices[person]
        line_failed = self._part and await line.tried()
        news = await notifier.source.news()
        wishes = await notifier.parts.service.people.preferences(person)
        if news and news.notice and person in news.people and wishes.dm:
            if news.key in (context.told, notifier.refused.get(person)):
                return Wanted(None, news.key)
            if line_failed:
                return Wanted(None, context.told)
            self._key, screens = news.key, await news.notice(person, wishes)
            return Wanted(next(iter(screens[self._part :]), None), news.key)
        keeps = notifier.source.keeps(context.told, person, hand.id if self._part else None)
        return Wanted(None, context.told if keeps else "")

    async def shown(self, fault: Fault | None) -> None:
        if fault is Fault.DMS_CLOSED:
            self._notifier.parts.notices.closed[self._person] = True
            self._notifier.refused[self._person] = self._key
        elif not (fault or self._part):
            self._notifier.notices[self._person][1].refresh(urgent=True)
        await self._notifier.after_a_try()
