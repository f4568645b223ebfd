"""Makes live messages, and tells each of them what happens in its channel."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import discord

from bot.chat.messages.live.budget import GlobalLimit
from bot.chat.messages.live.channel import Channel
from bot.chat.messages.live.message import LiveMessage, Shared
from bot.chat.messages.live.subject import Subject
from bot.chat.messages.live.token import Token
from bot.rooms.venue import Place, Venue


class Publisher:
    def __init__(
        self,
        client: discord.Client,
        venue: Callable[[Place], Venue],
        limit: GlobalLimit,
        shared: Shared,
    ) -> None:
        self.limit, self.shared = limit, shared
        self._client, self._venue = client, venue
        self._places: dict[LiveMessage, Place] = {}
        self._watched: dict[int, dict[int, set[LiveMessage]]] = {}
        """They are kept by server, and then by channel."""
        self._answering = Counter[Place]()

    def channel(self, place: Place) -> Channel:
        return Channel(self._client, place, self.limit, self.shared.links, self._venue)

    def public(self, subject: Subject, place: Place) -> LiveMessage:
        return LiveMessage(subject, self.channel(place), self.shared)

    def private(self, subject: Subject) -> LiveMessage:
        return LiveMessage(subject, None, self.shared)

    async def wait_turn(self) -> None:
        """It comes before a request in the background that is not a live message's."""
        await self.shared.gate.wait(object())
        await self.limit.wait_turn(time.monotonic())

    def watch(self, message: LiveMessage, place: Place) -> None:
        """From now on it hears what happens in that place, until it is closed."""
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

    def everywhere(self) -> list[LiveMessage]:
        return list(self._places)

    def is_answering(self, place: Place) -> bool:
        return place in self._answering

    @contextmanager
    def answering(self, place: Place, token: Callable[[], Token | None]) -> Iterator[None]:
        """Once the interaction within is answered, its token can post for whatever needs one."""
        self._answering[place] += 1
        try:
            yield
        finally:
            self._answering[place] -= 1
            if not self._answering[place]:
                del self._answering[place]
            if not self._venue(place).bot_posts:
                for message in self.at(place):
                    message.offer(token())

    def _unwatch(self, message: LiveMessage) -> None:
        if place := self._places.pop(message, None):
            channels = self._watched[place.server]
            channels[place.channel].remove(message)
            if not channels[place.channel]:
                del channels[place.channel]
            if not channels:
                del self._watched[place.server]
