"""Notices by direct message, for those who have asked for them. Each replaces the one before."""

import logging
from collections.abc import Collection, Iterable

import discord
from cachetools import LRUCache

from bot.chat.faults import FAILURES, Fault, describe, diagnose
from bot.chat.messages.live.channel import Channel
from bot.chat.messages.live.publisher import Publisher
from bot.chat.places.places import REMEMBERED, Places
from bot.chat.screens.hand import hand
from bot.chat.screens.ping import Reminder, direct_notice
from bot.chat.screens.reader import Reader
from bot.chat.screens.screen import Screen
from bot.rooms.seat import Person
from bot.rooms.venue import Place
from bot.rooms.view import RoomView
from bot.service.front_end_state import FrontEndState, Notice
from bot.service.people import People
from bot.service.rooms import Rooms
from render.words import Words, words_for

log = logging.getLogger(__name__)


class Notices:
    def __init__(
        self,
        client: discord.Client,
        publisher: Publisher,
        places: Places,
        rooms: Rooms,
        people: People,
        state: FrontEndState,
    ) -> None:
        self._client, self._publisher, self._places = client, publisher, places
        self._rooms, self._people, self._state = rooms, people, state
        self.closed: LRUCache[int, bool] = LRUCache(REMEMBERED)
        """Those whose DMs are closed, and who have not been told so yet."""

    async def send(
        self, room: RoomView, reminder: Reminder, place: Place
    ) -> tuple[tuple[int, ...], bool]:
        """Returns those who are to be pinged in `place` instead, and whether for closed DMs."""
        people, by_dm = [], reminder.about_a_turn or room.options.pace == "slow"
        for who in (who for who in room.people if who.id in reminder.people):
            wishes = await self._people.preferences(who.id)
            pinged = wishes.pings and self._publisher.channel(place).reachable
            try:
                if wishes.dm and by_dm:
                    await self._send(room.id, who, reminder, text_only=wishes.text_only)
                    self.closed.pop(who.id, None)
                    continue
            except FAILURES as error:
                log.info("A direct message was not sent: %s", describe(error))
                if diagnose(error) is Fault.DMS_CLOSED:
                    self.closed[who.id] = True
                elif diagnose(error) is Fault.PASSING and not pinged:
                    raise  # Nothing else would reach them, so it is tried again.
            people += [who.id] if pinged else []
        return tuple(people), by_dm and any(who in self.closed for who in people)

    async def withdraw(self, room: RoomView, place: Place, true: Collection[str]) -> None:
        """Deletes the notices of a table's players, but for those whose reminders are `true`."""
        elsewhere = {who.id for who in room.people if who.place != place}
        for notice in await self._state.notices(room.id):
            if not (notice.person in elsewhere or notice.reminder in true or _lasts(notice)):
                await self._delete(room.id, notice, keep_live=True)

    async def reaches(self, who: Person) -> bool:
        """Another process's server may well have the bot, so it has the benefit of the doubt."""
        wishes, place = await self._people.preferences(who.id), who.place
        unknown = not (place.is_direct or place.is_private or self._places.holds(place.server))
        pinged = wishes.pings and (unknown or self._publisher.channel(place).reachable)
        return pinged or (wishes.dm and who.id not in self.closed)

    async def tell(self, person: int, screen: Screen, *once: object) -> bool:
        """False if they have not asked for notices, or this one could not be sent."""
        if not (await self._people.preferences(person)).dm:
            return False
        try:
            await self._publisher.wait_turn()
            channel = await self._channel_of(person)
            await self._publisher.wait_turn()
            await channel.post(screen, *once)
        except FAILURES as error:
            log.info("A direct message was not sent: %s", describe(error))
            return False
        return True

    async def greet(self, person: int, say: Words) -> bool:
        """False if their DMs are closed, which is better learnt now than when they are needed."""
        text = say("I will write to you here when a match needs you.")
        try:
            channel = await self._channel_of(person)
            await channel.post(Screen(text, plain=True), self._publisher.shared.clock() // 60)
        except FAILURES as error:
            log.info("A direct message was not sent: %s", describe(error))
            return diagnose(error) is not Fault.DMS_CLOSED
        return True

    async def explained(self, people: Iterable[int]) -> None:
        """The preference is switched off only once that has been said."""
        for person in (person for person in people if person in self.closed):
            wishes = await self._people.preferences(person)
            await self._people.set_preferences(person, wishes._replace(dm=False))
            self.closed.pop(person, None)

    async def _send(self, room: str, who: Person, reminder: Reminder, *, text_only: bool) -> None:
        for earlier in (each for each in await self._state.notices(room) if each.person == who.id):
            if earlier.reminder == reminder.key and (earlier.hand or not reminder.brings_hand):
                return  # An earlier try got this far.
            if earlier.reminder != reminder.key:
                await self._delete(room, earlier, keep_live=False)
        await self._publisher.wait_turn()
        channel, say = await self._channel_of(who.id), words_for(who.locale)
        views, now = await self._rooms.views(room), self._publisher.shared.clock()
        # A hand alone would give an empty push notification, so a plain line goes before it.
        screens = {"line": direct_notice(views.public, reminder, who, now, say)}
        if reminder.brings_hand:
            offers = await self._rooms.offers(views, who, has_commands=True)
            reader = Reader(say, text_only, by_table=False, by_dm=True)
            screens["hand"] = hand(views.of(who.id), offers, reader)
        posted: dict[str, int] = {}
        for part, screen in screens.items():
            await self._publisher.wait_turn()
            posted[part] = await channel.post(screen, room, reminder, part)
            sent = Notice(who.id, channel.place.channel, reminder.key, posted["line"], None)
            await self._state.set_notice(room, sent._replace(hand=posted.get("hand")))

    async def _delete(self, room: str, notice: Notice, *, keep_live: bool) -> None:
        """A hand that has been tapped is live, and shows what came of the tap."""
        place = Place.direct(notice.channel)
        kept = None
        for message in filter(None, (notice.line, notice.hand)):
            try:
                await self._publisher.wait_turn()
                if keep_live and message == notice.hand and self._may_be_live(place, message):
                    kept = message
                else:
                    await self._publisher.channel(place).delete(message)
            except FAILURES as error:
                log.info("A direct message was not deleted: %s", describe(error))
        await self._state.set_notice(room, notice._replace(line=None, hand=kept))

    def _may_be_live(self, place: Place, hand: int) -> bool:
        """Which hand was tapped is known only once the tap has been answered."""
        watched = (message.id for message in self._publisher.at(place))
        return self._publisher.is_answering(place) or hand in watched

    async def _channel_of(self, person: int) -> Channel:
        direct = await self._client.create_dm(discord.Object(person))
        return self._publisher.channel(Place.direct(direct.id))


def _lasts(notice: Notice) -> bool:
    """That the cards were dealt stays true, so that notice waits for the next."""
    return notice.reminder.startswith("deal")
