"""What every table in a process shares."""

from collections.abc import Callable
from dataclasses import dataclass

import discord

from bot.chat.messages.avatars import Avatars
from bot.chat.messages.budget import GlobalLimit
from bot.chat.messages.hands import Hands
from bot.chat.messages.table.picture import PictureRation
from bot.service.keeper import Rooms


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
