"""What every table in a process shares."""

from collections.abc import Callable
from dataclasses import dataclass

import discord

from bot.chat.publishing.avatars import Avatars
from bot.chat.publishing.budget import Budget
from bot.chat.publishing.hands import Hands
from bot.chat.screen import EASEL
from bot.load import Strain
from bot.rooms.service import Rooms

REQUESTS_A_SECOND = 40
"""With the burst, this stays under Discord's 50 in any one second."""
BURST = 3
STRAINED_PICTURES_A_SECOND = 10
MOST_WAITING = 40
"""About a second's drawing. Behind a longer queue, a table goes sooner as text."""


@dataclass
class Outlet:
    client: discord.Client
    rooms: Rooms
    hands: Hands
    avatars: Avatars
    requests: Budget
    spacing: Budget
    """Requests that have had their turn bunch up again while their pictures are drawn."""
    pictures: Budget
    done: Callable[[str, int], None]
    """Told of a room and a channel whose table needs nothing more."""

    def may_draw(self) -> bool:
        if EASEL.waiting >= MOST_WAITING:
            return False
        return self.rooms.load.strain < Strain.FEWER_PICTURES or self.pictures.try_spend()
