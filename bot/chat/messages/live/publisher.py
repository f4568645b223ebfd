"""Makes live messages, and tells each of them what happens in its channel."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from weakref import WeakValueDictionary

import discord

from bot.chat.messages.live.budget import GlobalLimit
from bot.chat.messages.live.channel import Channel
from bot.chat.messages.live.copies import Copies
from bot.chat.messages.live.events import Answered, Event
from bot.chat.messages.live.message import LiveMessage, Shared
from bot.chat.messages.live.subject import Fixed, Subject
from bot.chat.messages.live.token import Token
from bot.chat.places.places import Places
from bot.chat.screens.screen import Screen
from bot.rooms.venue import Place
from bot.service.front_end_state import FrontEndState, MessageName

WORTH_POSTING = 60
"""A post that answers something is given up after this many seconds."""


class Publisher:
    def __init__(
        self,
        client: discord.Client,
        places: Places,
        state: FrontEndState,
        limit: GlobalLimit,
        shared: Shared,
    ) -> None:
        self.limit, self.shared = limit, shared
        self._client, self._access, self._state = client, places, state
        self._copies = WeakValueDictionary[MessageName, Copies]()
        """A closed message's copies may still be being deleted when its name is opened again."""
        self._places: dict[LiveMessage, Place] = {}
        self._watched: dict[int, dict[int, set[LiveMessage]]] = {}
        """The messages that hear events, by server and then by channel."""
        self._answering = Counter[Place]()

    def stored(self, subject: Subject, name: MessageName) -> LiveMessage:
        """Returns a message at its name's place, which carries on from any earlier run."""
        return LiveMessage(subject, self._copies_of(name, name.place), self.shared)

    def for_server(self, subject: Subject, kind: str, place: Place) -> LiveMessage:
        """Returns a server's message of a kind, whose news is told once, whichever the channel."""
        name = MessageName(str(place.server), kind, place._replace(channel=0))
        copies = self._copies_of(name, place)
        copies.keeps_earlier = True
        return LiveMessage(subject, copies, self.shared)

    def as_answer(self, subject: Subject) -> LiveMessage:
        """Returns a message that begins as an interaction's answer, and that only tokens reach."""
        return LiveMessage(subject, self._copies_of(None, None), self.shared)

    def post(self, screen: Screen, place: Place) -> LiveMessage:
        """Posts a screen once. Nothing is stored of it."""
        message = LiveMessage(
            Fixed(screen, "once", WORTH_POSTING), self._copies_of(None, place), self.shared
        )
        message.refresh(urgent=True)
        return message

    async def clear_litter(self) -> None:
        """Deletes the old copies that no open message will, as after a crash."""
        for name in await self._state.with_litter():
            if name not in self._copies and self._access.holds(name.place.server):
                copies = self._copies_of(name, name.place)
                await copies.load()
                copies.tidy()

    async def wait_turn(self) -> None:
        """Call it before a request in the background that is not a live message's."""
        await self.shared.gate.wait(object())
        await self.limit.wait_turn(time.monotonic())

    def watch(self, message: LiveMessage, place: Place) -> None:
        """Has a message hear what happens in a place, until it is closed."""
        if self._places.get(message) != place:
            self._unwatch(message)
            self._places[message] = place
            self._watched.setdefault(place.server, {}).setdefault(place.channel, set()).add(message)

    def close(self, message: LiveMessage) -> None:
        self._unwatch(message)
        message.close()

    def at(self, place: Place) -> list[LiveMessage]:
        return list(self._watched.get(place.server, {}).get(place.channel, ()))

    def in_server(self, server: int) -> list[LiveMessage]:
        return [message for each in self._watched.get(server, {}).values() for message in each]

    def refresh_server(self, server: int) -> None:
        """Call it when what a server's messages offer has changed, though no room has."""
        for message in self.in_server(server):
            message.refresh()

    def everywhere(self) -> list[LiveMessage]:
        return list(self._places)

    def is_answering(self, place: Place) -> bool:
        return place in self._answering

    @contextmanager
    def answering(self, place: Place, token: Callable[[], Token | None]) -> Iterator[None]:
        """Marks an interaction as under way. Where the bot cannot post, messages get its token."""
        self._answering[place] += 1
        try:
            yield
        finally:
            self._answering[place] -= 1
            if not self._answering[place]:
                del self._answering[place]
            if not self._access.bot_posts(place):
                tell(self.at(place), Answered(token()))

    def _copies_of(self, name: MessageName | None, place: Place | None) -> Copies:
        shared = self.shared
        copies = Copies(name, self._state, shared.timers, shared.background, shared.clock)
        copies = self._copies.setdefault(name, copies) if name else copies
        copies.home = place and Channel(self._client, place, self.limit, shared.links, self._access)
        return copies

    def _unwatch(self, message: LiveMessage) -> None:
        if place := self._places.pop(message, None):
            channels = self._watched[place.server]
            channels[place.channel].remove(message)
            if not channels[place.channel]:
                del channels[place.channel]
            if not channels:
                del self._watched[place.server]


def tell(messages: Iterable[LiveMessage], event: Event) -> None:
    for message in messages:
        message.hear(event)
