"""An interaction's token: fifteen minutes of edits to a message, free of the global limit."""

import time
from collections.abc import Callable
from typing import NamedTuple, Self

from bot.chat.library import Webhook as Webhook
from bot.chat.messages.command_links import CommandLinks
from bot.chat.messages.components import attachments, layout
from bot.chat.screens.screen import Screen

LIFE = 15 * 60 - 20
FIRST_MINUTE = 60
LAST_MINUTES = 5 * 60
MAX_FOLLOW_UPS = 5
"""Discord's limit on follow-ups to one interaction, in a server that the bot is not a member of."""


class Token(NamedTuple):
    webhook: Webhook
    message: int
    """The id of the message that the token edits, or 0 if the token can only send follow-ups."""
    expires: float
    follow_ups: list[float]
    """When each follow-up was sent. Every token of one interaction shares the list."""
    kept_private: Callable[[], None]
    """Called when Discord shows a public answer only to the person who tapped."""
    links: CommandLinks

    @property
    def live(self) -> bool:
        return time.monotonic() < self.expires

    @property
    def fresh(self) -> bool:
        return time.monotonic() < self.expires - LIFE + FIRST_MINUTE

    @property
    def dying(self) -> bool:
        return time.monotonic() > self.expires - LAST_MINUTES

    @property
    def may_follow_up(self) -> bool:
        return self.live and len(self.follow_ups) < MAX_FOLLOW_UPS

    def spend(self) -> None:
        """Uses up the interaction's follow-ups, so that no more are tried."""
        self.follow_ups.extend([time.monotonic()] * MAX_FOLLOW_UPS)

    async def edit(self, screen: Screen) -> Self:
        view, files = layout(screen, self.links), attachments(screen)
        await self.webhook.edit_message(self.message, view=view, attachments=files)
        return self

    async def follow_up(self, screen: Screen, *, public: bool = False) -> Self:
        """Sends a new message, and returns the token that edits it. Raises `KeptPrivate`."""
        view, files = layout(screen, self.links), attachments(screen)
        self.follow_ups.append(time.monotonic())
        sent = await self.webhook.send(view=view, files=files, ephemeral=not public, wait=True)
        return self.of(sent.id, hidden=public and sent.flags.ephemeral)

    async def delete(self) -> None:
        await self.webhook.delete_message(self.message)

    def of(self, message: int, *, hidden: bool = False) -> Self:
        """Returns the token for a message, or raises `KeptPrivate` if Discord has `hidden` it."""
        token = self._replace(message=message)
        if hidden:
            self.kept_private()
            raise KeptPrivate(token)
        return token


class KeptPrivate(Exception):
    """Discord showed a public message to one person alone. `token` edits it."""

    def __init__(self, token: Token) -> None:
        super().__init__()
        self.token = token
