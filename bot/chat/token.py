"""An interaction's token: fifteen minutes of edits to a message, free of the global limit."""

import time
from typing import NamedTuple, Self

import discord

from bot.chat.screen import Screen

LIFE = 15 * 60 - 20


class Token(NamedTuple):
    webhook: discord.Webhook
    message: int
    expires: float

    @property
    def live(self) -> bool:
        return time.monotonic() < self.expires

    async def edit(self, screen: Screen) -> Self:
        files = await screen.files()
        await self.webhook.edit_message(self.message, view=screen.view(), attachments=files)
        return self

    async def follow_up(self, screen: Screen) -> Self:
        """Sends a new private message, and returns the token that edits it."""
        files = await screen.files()
        sent = await self.webhook.send(view=screen.view(), files=files, ephemeral=True, wait=True)
        return self._replace(message=sent.id)

    async def delete(self) -> None:
        await self.webhook.delete_message(self.message)
