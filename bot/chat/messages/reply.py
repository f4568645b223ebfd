"""Answering an interaction: always, once, and within Discord's three seconds."""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import cached_property, partial
from typing import Any, TypeVar

import discord

from bot.background import Background
from bot.chat.messages import permissions
from bot.chat.messages.drawing import LATE, Drawing
from bot.chat.messages.faults import FAILURES, Fault, describe, diagnose, explain
from bot.chat.messages.permissions import Obstacle
from bot.chat.messages.token import LIFE, Token
from bot.chat.screens.names import person_of
from bot.chat.screens.screen import Screen
from bot.metrics import ANSWER
from bot.rooms.refusals import Refusal
from bot.rooms.room import Person, Place
from bot.store.errors import Unavailable
from render.words import Words, phrase, words_for

log = logging.getLogger(__name__)

DEFER_AFTER = 2.0
ALREADY_ANSWERED = 40060
RETRIES = 2
PICTURE_PATIENCE = 60.0

T = TypeVar("T")


class Reply:
    def __init__(
        self, interaction: discord.Interaction, may_draw: Callable[[float], bool] = lambda now: True
    ) -> None:
        """`may_draw` rations this person's pictures, since one thread draws for everyone."""
        self.interaction, self._may_draw = interaction, may_draw
        self._follow_ups: list[float] = []
        self.say = words_for(interaction.locale.value)
        self.place = Place(interaction.guild_id or 0, interaction.channel_id or 0)
        self._arrived = time.monotonic()
        self._tapped = interaction.message.id if interaction.message else 0
        self._first = asyncio.Lock()
        self._answered = False
        self._thinking = False

    @cached_property
    def who(self) -> Person:
        return person_of(self.interaction.user, self.place, self.interaction.locale.value)

    @property
    def parent_channel(self) -> int:
        return getattr(self.interaction.channel, "parent_id", None) or self.place.channel

    @property
    def in_private_thread(self) -> bool:
        return getattr(self.interaction.channel, "type", None) is discord.ChannelType.private_thread

    @property
    def without_bot(self) -> bool:
        return self.interaction.client.get_guild(self.place.server) is None

    @property
    def obstacle(self) -> Obstacle | None:
        if self.without_bot:
            return Obstacle(invite=permissions.invite_link(self.interaction.application_id))
        if self.in_private_thread and not self.interaction.client.get_channel(self.place.channel):
            return Obstacle(private_thread=True)
        return Obstacle(missing) if (missing := self.missing()) else None

    def missing(self, needs: permissions.Needs | None = None) -> permissions.Needs:
        """Of these permissions, or else of those that a table needs."""
        if needs is None:
            needs = () if self.without_bot else permissions.for_a_table(self.interaction.channel)
        return permissions.missing(self.interaction.app_permissions, needs)

    def require(self, needs: permissions.Needs | None = None) -> None:
        if missing := self.missing(needs):
            raise Refusal("{advice}", advice=permissions.ask_for(missing, self.say))

    async def acknowledge(self) -> Token:
        """Buys time. After a tap, the token edits the message that was tapped."""
        if await self._respond(lambda: self.interaction.response.defer(ephemeral=True)):
            self._thinking = not self._tapped
        return self.token(self._tapped)

    async def line(self, text: str) -> Token:
        return await self.private(Screen(text))

    async def private(self, screen: Screen) -> Token:
        """A new message that only this person sees."""
        screen = self._rationed(screen)
        if screen.picture:
            await self.acknowledge()
        elif token := await self._post(screen, ephemeral=True):
            return token
        return await self._sparing_the_picture(self._private_later, screen)

    async def public(self, screen: Screen) -> Token | None:
        """None if it is too late, and the answer can only be private."""
        return await self._post(screen, ephemeral=False)

    async def update(self, screen: Screen) -> Token:
        """Replaces the message that was tapped, or sends a new one if that has just gone."""
        try:
            return await self._update(screen)
        except FAILURES as error:
            if diagnose(error) is not Fault.MESSAGE_GONE:
                raise
        return await self.private(screen)

    async def _update(self, screen: Screen) -> Token:
        screen = self._rationed(screen)
        if screen.picture:
            await self.acknowledge()
        elif await self._respond(
            lambda: self.interaction.response.edit_message(view=screen.view(), attachments=[])
        ):
            return self.token(self._tapped)
        return await self._sparing_the_picture(self.token(self._tapped).edit, screen)

    def token(self, message: int) -> Token:
        return Token(self.interaction.followup, message, self._arrived + LIFE, self._follow_ups)

    async def _post(self, screen: Screen, *, ephemeral: bool) -> Token | None:
        async def send() -> object:
            view, files = screen.view(), await screen.files()
            return await self.interaction.response.send_message(
                view=view, files=files, ephemeral=ephemeral
            )

        sent = await self._respond(send)
        if not sent:
            return None
        if isinstance(sent, discord.InteractionCallbackResponse) and sent.message_id:
            return self.token(sent.message_id)
        return self.token((await _persist(self.interaction.original_response)).id)

    async def _private_later(self, screen: Screen) -> Token:
        if not self._thinking:
            return await self.token(0).follow_up(screen)
        edit = self.interaction.edit_original_response
        message = await edit(view=screen.view(), attachments=await screen.files())
        self._thinking = False
        return self.token(message.id)

    async def _sparing_the_picture(
        self, send: Callable[[Screen], Awaitable[Token]], screen: Screen
    ) -> Token:
        """Text goes first if the picture is late, and alone if the picture fails."""
        token = None
        if screen.picture:
            drawing = Drawing(screen.picture.draw)
            try:
                if (file := await drawing.file(LATE)) is None:
                    token = await _persist(partial(send, screen.without_picture()))
                    send, file = token.edit, await drawing.file(PICTURE_PATIENCE)
                if file:
                    return await _persist(partial(send, screen.with_file(file)))
            except FAILURES as error:
                log.info("Sending text, as a picture failed: %s", describe(error))
            finally:
                drawing.cancel()
        return token or await _persist(partial(send, screen.without_picture()))

    def _rationed(self, screen: Screen) -> Screen:
        if screen.picture and not self.missing(("attach_files",)) and self._may_draw(self._arrived):
            return screen
        return screen.without_picture()

    async def _respond(self, request: Callable[[], Awaitable[Any]]) -> object:
        """Makes the one first response. Falsy if that has been made already."""
        async with self._first:
            if self._answered:
                return None
            try:
                sent = await _persist(request)
            except discord.HTTPException as error:
                if error.code != ALREADY_ANSWERED:  # By a try whose own answer was lost.
                    raise
                sent = None
            self._answered = True
            ANSWER.observe(time.monotonic() - self._arrived)
            return sent or True


async def _persist(request: Callable[[], Awaitable[T]]) -> T:
    """Someone is waiting, so a passing fault is retried at once."""
    for _ in range(RETRIES):
        try:
            return await request()
        except FAILURES as error:
            if diagnose(error) is not Fault.PASSING:
                raise
    return await request()


def refusal_text(error: Refusal | Unavailable, say: Words) -> str:
    if isinstance(error, Refusal):
        return error.words(say)
    log.warning("The database refused: %s", error)
    return say("I cannot save games just now, so nothing has changed. Try again in a moment.")


@asynccontextmanager
async def replying(reply: Reply, background: Background) -> AsyncIterator[Reply]:
    """Whatever happens inside, the person hears something."""
    timer = background.later(DEFER_AFTER, lambda: _quietly(reply.acknowledge()))
    try:
        with background.counting():
            try:
                yield reply
            except (Refusal, Unavailable) as error:
                await _quietly(reply.line(refusal_text(error, reply.say)))
            except FAILURES as error:
                log.warning("An answer did not reach Discord: %s", describe(error))
                if diagnose(error) is not Fault.TOKEN_DEAD:
                    await _quietly(reply.line(explain(error, reply.say)))
            except Exception as error:
                await _apologise(reply, error)
    finally:
        timer.cancel()


_SORRY = phrase(
    "Sorry, something went wrong on my side. Try again, or use `/cards hand`. "
    "If it keeps happening, give this reference to whoever runs me: `{reference}`"
)


async def _apologise(reply: Reply, error: Exception) -> None:
    reference = secrets.token_hex(4)
    log.error("Unexpected error %s", reference, exc_info=error)
    await _quietly(reply.line(reply.say(_SORRY, reference=reference)))


async def _quietly(request: Awaitable[object]) -> None:
    with suppress(*FAILURES):
        await request
