"""What every table in a process shares."""

from collections.abc import Callable
from dataclasses import dataclass

import discord

from bot.chat.publishing.avatars import Avatars
from bot.chat.publishing.budget import GlobalLimit
from bot.chat.publishing.hands import Hands
from bot.chat.publishing.table_picture import PictureRation
from bot.rooms.service import Rooms


@dataclass
class Outlet:
    client: discord.Client
    rooms: Rooms
    hands: Hands
    avatars: Avatars
    limit: GlobalLimit
    pictures: PictureRation
    done: Callable[[str, int], None]
    """Told of a room and a channel whose table needs nothing more."""
