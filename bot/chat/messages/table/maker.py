"""Puts a table together from its parts."""

from dataclasses import dataclass

import discord

from bot.background import Background
from bot.chat.messages.hands import Hands
from bot.chat.messages.live.budget import GlobalLimit
from bot.chat.messages.live.channel import Channel
from bot.chat.messages.notice import DirectNotices
from bot.chat.messages.pictures.avatars import Avatars
from bot.chat.messages.pictures.picture import PictureRation, TablePicture
from bot.chat.messages.ping import Ping
from bot.chat.messages.places import Places
from bot.chat.messages.reminders import Reminders
from bot.chat.messages.table.composer import Composer
from bot.chat.messages.table.message import TableMessage
from bot.chat.messages.table.table import Owner, Table
from bot.clock import Clock
from bot.rooms.venue import Place
from bot.rooms.view import RoomView
from bot.service.notes import Notes
from bot.service.people import People
from bot.service.servers import Servers


@dataclass(frozen=True, kw_only=True)
class TableMaker:
    client: discord.Client
    places: Places
    limit: GlobalLimit
    ration: PictureRation
    avatars: Avatars
    hands: Hands
    direct: DirectNotices
    servers: Servers
    people: People
    notes: Notes
    clock: Clock
    background: Background

    def channel(self, place: Place) -> Channel:
        return Channel(self.client, place, self.limit, self.places.venue)

    def table(self, room: RoomView, place: Place, owner: Owner) -> Table:
        channel = self.channel(place)
        message = TableMessage(room.id, channel, self.notes, self.clock)
        return Table(
            room,
            message,
            Composer(place, self.servers, self.places, self.avatars),
            TablePicture(self.ration),
            Ping(
                message,
                Reminders(place, self.hands.is_current),
                self.direct,
                self.people,
                self.notes,
                self.clock,
            ),
            owner,
            self.background,
        )
