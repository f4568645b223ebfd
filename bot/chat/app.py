"""The parts of a running bot, which commands and taps work with."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager

import discord

from bot.chat.publishing.avatars import Avatars
from bot.chat.publishing.faces import Faces
from bot.chat.publishing.hands import Hands
from bot.chat.publishing.tables import Tables
from bot.chat.reply import Reply, replying
from bot.rooms.door import Door
from bot.rooms.room import Room
from bot.rooms.service import Rooms
from bot.store import Store
from render.words import Words, words_for


class App:
    def __init__(self, client: discord.Client, rooms: Rooms, share: float) -> None:
        self.client = client
        self.rooms = rooms
        self.store: Store = rooms.store
        self.door = Door(rooms, self._parent_of)
        self.faces = Faces()
        self.avatars = Avatars(client.http.get_from_cdn, rooms.background)
        self.hands = Hands(self.store.people, self.faces, rooms.background)
        self.tables = Tables(client, rooms, self.hands, self.avatars, share)
        rooms.listeners += [self.hands.changed, self.tables.changed]

    def replying(self, interaction: discord.Interaction) -> AbstractAsyncContextManager[Reply]:
        reply = Reply(interaction)
        if table := self.tables.live_in(reply.place.channel):
            table.permitted(post=not reply.missing(), attach=not reply.missing(("attach_files",)))
        return replying(reply, self.rooms.background)

    async def public_words(self, reply: Reply) -> Words:
        language = (await self.store.servers.get(reply.place.server)).language
        locale = reply.interaction.guild_locale
        return words_for(language or (locale.value if locale else None))

    async def send_hand(
        self, reply: Reply, room: Room, first: Callable[[], Awaitable[Room]] | None = None
    ) -> None:
        """Answers with a new hand message, once `first` has done its work."""
        with self.hands.tapped(room, reply) as held:
            if first:
                held.follow(await first())
            held.wild, held.notice = None, ""
            await self.hands.send(held, reply)

    def _parent_of(self, channel_id: int) -> int | None:
        channel = self.client.get_channel(channel_id)
        return None if channel is None else getattr(channel, "parent_id", None) or channel_id
