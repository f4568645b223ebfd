"""The parts of a running bot, which commands and taps work with."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from functools import partial

import discord

from bot.chat.messages.avatars import Avatars, download
from bot.chat.messages.channel import Channel
from bot.chat.messages.emojis import Faces
from bot.chat.messages.hands import Hands
from bot.chat.messages.reply import Reply, replying
from bot.chat.messages.tables import Tables
from bot.rooms.room import Room
from bot.service.cooldown import Cooldown
from bot.service.keeper import Rooms
from bot.service.rooms import Door
from bot.store import Store
from render.words import Words, phrase, words_for


class App:
    def __init__(self, client: discord.Client, rooms: Rooms, share: float) -> None:
        self.client = client
        self.rooms = rooms
        self.store: Store = rooms.store
        self.door = Door(rooms, self._parent_of)
        self.faces = Faces()
        self.pictures = Cooldown(3, 10, "")
        self.searches = Cooldown(20, 10, phrase("That is a lot at once. Try again in {seconds} s."))
        self.avatars = Avatars(download, rooms.background)
        self.hands = Hands(self.store.people, self.faces, rooms.background)
        self.tables = Tables(client, rooms, self.hands, self.avatars, share)
        rooms.listeners += [self.hands.changed, self.tables.changed]

    def replying(self, interaction: discord.Interaction) -> AbstractAsyncContextManager[Reply]:
        reply = Reply(interaction, partial(self.pictures.allows, interaction.user.id))
        if table := self.tables.live_in(reply.place.channel):
            table.channel.private_thread = reply.in_private_thread
            table.permitted(post=not reply.missing(), attach=not reply.missing(("attach_files",)))
        return replying(reply, self.rooms.background)

    async def public_words(self, reply: Reply) -> Words:
        language = (await self.store.servers.get(reply.place.server)).language
        chosen = Channel(self.client, reply.place, self.tables.limit).locale
        return words_for(language or chosen or reply.who.locale)

    async def send_hand(
        self, reply: Reply, room: Room, first: Callable[[], Awaitable[Room]] | None = None
    ) -> None:
        """Answers with a new hand message, once `first` has done its work."""
        with self.hands.tapped(room, reply) as held:
            if first:
                held.follow(await first())
            held.wild, held.notice = None, ""
            await self.hands.send(held, reply)
            self.offer_token(held.room, reply)

    def offer_token(self, room: Room, reply: Reply) -> None:
        """Once `reply` is answered, its token may be the only way to show the table."""
        if table := self.tables.of(room.id, reply.place.channel):
            table.channel.private_thread = reply.in_private_thread
            table.offer(reply.token(0))

    def _parent_of(self, channel_id: int) -> int | None:
        channel = self.client.get_channel(channel_id)
        return None if channel is None else getattr(channel, "parent_id", None) or channel_id
