"""The requests that answer one interaction: a first response, once, and whatever follows it."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import discord

from bot.chat.faults import FAILURES, Fault, diagnose
from bot.chat.messages.answers.intake import Intake
from bot.chat.messages.command_links import CommandLinks
from bot.chat.messages.components import attachments, layout, modal
from bot.chat.messages.live.token import LIFE, Token, Webhook
from bot.chat.messages.retrying import insist
from bot.chat.screens.screen import Question, Screen
from bot.metrics import ANSWER

ALREADY_ANSWERED = 40060


class Response:
    """A picture is drawn before it comes here, and is never uploaded in the first response."""

    def __init__(
        self,
        interaction: discord.Interaction,
        intake: Intake,
        kept_private: Callable[[], None],
        links: CommandLinks,
    ) -> None:
        self.tapped = interaction.message.id if interaction.message else 0
        self.made = time.monotonic() - intake.ages.of(interaction.id)
        self.token = Token(Webhook.of(interaction), 0, self.made + LIFE, [], kept_private, links)
        self._layout = partial(layout, links=links)
        self.answered = False
        self._interaction, self._intake = interaction, intake
        # The interaction's own would tie the two in a cycle, which only a collection frees.
        self._responder = discord.InteractionResponse(interaction)
        self._first = asyncio.Lock()
        self._thinking = False

    async def acknowledge(self) -> Token:
        """Buys time. After a tap, the token edits the message that was tapped."""
        if await self._respond(lambda: self._responder.defer(ephemeral=True)):
            self._thinking = not self.tapped
        return self.token.of(self.tapped)

    async def private(self, screen: Screen) -> Token:
        return await self._post(screen, public=False) or await insist(partial(self._later, screen))

    async def public(self, screen: Screen) -> Token | None:
        """None if it is too late, and the answer can only be private. Raises `KeptPrivate`."""
        return await self._post(screen, public=True)

    async def announce(self, screen: Screen) -> Token:
        """Answers a tap in public, however late. Raises `KeptPrivate`."""
        return await self.public(screen) or await self.token.follow_up(screen, public=True)

    async def ask(self, question: Question) -> bool:
        """False if it is too late: only a first response can open a box."""
        return bool(await self._respond(lambda: self._responder.send_modal(modal(question))))

    async def update(self, screen: Screen) -> Token:
        """Replaces the message that was tapped, or sends a new one if that has just gone."""
        token, edit = self.token.of(self.tapped), self._responder.edit_message
        try:
            if not await self._respond(lambda: edit(view=self._layout(screen), attachments=[])):
                await insist(partial(token.edit, screen))
        except FAILURES as error:
            if diagnose(error) is not Fault.MESSAGE_GONE:
                raise
            return await self.private(screen)
        return token

    async def _post(self, screen: Screen, *, public: bool) -> Token | None:
        send = partial(self._responder.send_message, ephemeral=not public)
        sent = await self._respond(
            lambda: send(view=self._layout(screen), files=attachments(screen))
        )
        if not sent:
            return None
        if isinstance(sent, discord.InteractionCallbackResponse) and sent.message_id:
            return self.token.of(sent.message_id, hidden=public and sent.is_ephemeral())
        message = await insist(self._interaction.original_response)
        return self.token.of(message.id, hidden=public and message.flags.ephemeral)

    async def _later(self, screen: Screen) -> Token:
        if not self._thinking:
            return await self.token.follow_up(screen)
        edit = self._interaction.edit_original_response
        message = await edit(view=self._layout(screen), attachments=attachments(screen))
        self._thinking = False
        return self.token.of(message.id)

    async def _respond(self, request: Callable[[], Awaitable[Any]]) -> object:
        """Makes the one first response. It returns None if that has been made already."""
        async with self._first:
            if self.answered:
                return None
            self._intake.answered(self._interaction.id)
            try:
                sent = await insist(request)
            except discord.HTTPException as error:
                if error.code != ALREADY_ANSWERED:  # That was by a try whose own answer was lost.
                    raise
                sent = None
            self.answered = True
            ANSWER.observe(time.monotonic() - self.made)
            return sent or True
