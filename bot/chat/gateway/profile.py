"""The bot's icon, description and status. What the host has set is left as it is."""

import logging

import discord

from bot.chat.faults import FAILURES, describe
from bot.chat.messages.pictures.painter import Painter, Undrawable
from render.pictures import draw_icon

log = logging.getLogger(__name__)

STATUS = "/ocho · /locos"
"""Everyone sees the same status, so it has no word to translate."""
DESCRIPTION = (
    "Card games for your server. Type /ocho to match colours, or /locos for crazy eights, and "
    "tap Start. Play with friends, or alone against the house. /cards help has the rest."
)


class Profile:
    def __init__(self, client: discord.Client, painter: Painter) -> None:
        """The client must have logged in."""
        assert client.application and client.user
        self._application, self._user, self._painter = client.application, client.user, painter
        # A host who has set either picture would not want ours beside it.
        pictured = self._application.icon or self._user.avatar
        self._blanks = [] if self._application.description else [self._describe]
        self._blanks += [] if pictured else [self._set_avatar, self._set_icon]

    async def fill_in(self) -> None:
        """Sets whatever is still blank. What fails is left for the next call."""
        for fill in list(self._blanks):
            try:
                await fill()
                self._blanks.remove(fill)
            except (*FAILURES, Undrawable) as error:
                log.warning("Part of the bot's profile is blank for now: %s", describe(error))

    async def _describe(self) -> None:
        await self._application.edit(description=DESCRIPTION)

    async def _set_avatar(self) -> None:
        await self._user.edit(avatar=await self._painter.paint(draw_icon))

    async def _set_icon(self) -> None:
        await self._application.edit(icon=await self._painter.paint(draw_icon))
