"""An interaction's token: fifteen minutes of edits to a message, free of the global limit."""

import time
from typing import NamedTuple, Self

import discord

from bot.chat.messages.components import attachments, layout
from bot.chat.screens.screen import Screen

LIFE = 15 * 60 - 20
LAST_MINUTES = 5 * 60
MAX_FOLLOW_UPS = 5
"""Discord's limit where the bot is not a member."""


class Token(NamedTuple):
    webhook: discord.Webhook
    message: int
    expires: float
    follow_ups: list[float]
    """When each was sent. Every token of one interaction shares the list."""

    @property
    def live(self) -> bool:
        return time.monotonic() < self.expires

    @property
    def dying(self) -> bool:
        return time.monotonic() > self.expires - LAST_MINUTES

    @property
    def may_follow_up(self) -> bool:
        return self.live and len(self.follow_ups) < MAX_FOLLOW_UPS

    async def edit(self, screen: Screen) -> Self:
        files = await attachments(screen)
        await self.webhook.edit_message(self.message, view=layout(screen), attachments=files)
        return self

    async def follow_up(self, screen: Screen, *, public: bool = False) -> Self:
        """Sends a new message, and returns the token that edits it."""
        view, files = layout(screen), await attachments(screen)
        self.follow_ups.append(time.monotonic())
        sent = await self.webhook.send(view=view, files=files, ephemeral=not public, wait=True)
        return self._replace(message=sent.id)

    async def delete(self) -> None:
        await self.webhook.delete_message(self.message)
