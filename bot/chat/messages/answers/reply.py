"""Answering an interaction: always, once, and within Discord's three seconds."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from functools import cached_property, partial
from typing import Any, TypeVar

import discord

from bot.chat.messages import permissions
from bot.chat.messages.components import attachments, layout
from bot.chat.messages.faults import FAILURES, Fault, describe, diagnose
from bot.chat.messages.live.token import LIFE, Token
from bot.chat.messages.permissions import Obstacle
from bot.chat.messages.pictures.drawing import LATE, Drawing
from bot.chat.messages.places import Places, place_of
from bot.chat.screens.names import tidied
from bot.chat.screens.screen import Screen
from bot.metrics import ANSWER
from bot.rooms.seat import Person
from bot.rooms.venue import Place, Venue
from render.words import words_for

log = logging.getLogger(__name__)

AVATAR_SIZE = 128
ALREADY_ANSWERED = 40060
RETRIES = 2
PICTURE_PATIENCE = 60.0

T = TypeVar("T")


class Objection(Exception):
    """A refusal that is Discord's own concern, such as a missing permission. It is in words."""


def person_of(user: discord.User | discord.Member, place: Place, locale: str = "") -> Person:
    avatar = getattr(user, "guild_avatar", None) or user.avatar
    url = avatar.replace(size=AVATAR_SIZE, format="webp").url if avatar else ""
    return Person(user.id, tidied(user.display_name) or user.name, place, user.name, url, locale)


class Reply:
    def __init__(
        self, interaction: discord.Interaction, places: Places, may_draw: Callable[[bool], bool]
    ) -> None:
        self.interaction = interaction
        self.say = words_for(interaction.locale.value)
        self.place = place_of(interaction)
        self.forced_private = places.forces_private(interaction)
        self.tapped = interaction.message.id if interaction.message else 0
        self._places, self._may_draw = places, may_draw
        self._arrived = time.monotonic()
        self._follow_ups: list[float] = []
        self._first = asyncio.Lock()
        self._answered = False
        self._thinking = False

    @cached_property
    def who(self) -> Person:
        user, message = self.interaction.user, self.interaction.message
        # Someone who can see a public table plays at it, whatever they may post.
        private = self.forced_private and (message is None or message.flags.ephemeral)
        place = Place.private(self.place.server, user.id) if private else self.place
        return person_of(user, place, self.interaction.locale.value)

    @property
    def parent_channel(self) -> int:
        return getattr(self.interaction.channel, "parent_id", None) or self.place.channel

    @property
    def chosen(self) -> list[str]:
        """In a menu."""
        values = dict(self.interaction.data or {}).get("values")
        return values if isinstance(values, list) else []

    @property
    def venue(self) -> Venue:
        return self._places.venue(self.place)

    @property
    def obstacle(self) -> Obstacle | None:
        if (self._by_own_install and not self._places.has_bot(self.place)) or self.place.is_direct:
            return None
        missing = self.missing()
        return self._places.shut_out(self.place) or (Obstacle(missing) if missing else None)

    @property
    def _by_own_install(self) -> bool:
        return (
            self.interaction.is_user_integration() and not self.interaction.is_guild_integration()
        )

    def missing(self, needs: permissions.Needs | None = None) -> permissions.Needs:
        """Of these permissions, or else of those that a table needs."""
        if needs is None:
            needs = (
                permissions.for_a_table(self.interaction.channel) if self.venue.bot_posts else ()
            )
        return permissions.missing(self.interaction.app_permissions, needs)

    def require(self, needs: permissions.Needs | None = None) -> None:
        if missing := self.missing(needs):
            raise Objection(permissions.ask_for(missing, self.say))

    def require_servers_install(self) -> None:
        """Moderators can switch a command off, and a person's own install must not undo that."""
        if self._by_own_install and self._places.has_bot(self.place):
            raise Objection(
                self.say("This server has me, but its moderators do not offer that command here.")
            )

    async def acknowledge(self) -> Token:
        """Buys time. After a tap, the token edits the message that was tapped."""
        if await self._respond(lambda: self.interaction.response.defer(ephemeral=True)):
            self._thinking = not self.tapped
        return self.token(self.tapped)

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

    async def announce(self, screen: Screen) -> Token:
        """A public answer to a tap, however late. Its picture follows in an edit."""
        text = screen.without_picture()
        token = await self.public(text) or await self.token().follow_up(text, public=True)
        if screen.picture and not (self.forced_private or self.missing(("attach_files",))):
            await self._sparing_the_picture(token.edit, screen)
        return token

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
            lambda: self.interaction.response.edit_message(view=layout(screen), attachments=[])
        ):
            return self.token(self.tapped)
        return await self._sparing_the_picture(self.token(self.tapped).edit, screen)

    def token(self, message: int = 0) -> Token:
        """With no message, it can only send further ones."""
        return Token(self.interaction.followup, message, self._arrived + LIFE, self._follow_ups)

    async def _post(self, screen: Screen, *, ephemeral: bool) -> Token | None:
        async def send() -> object:
            view, files = layout(screen), await attachments(screen)
            return await self.interaction.response.send_message(
                view=view, files=files, ephemeral=ephemeral
            )

        sent = await self._respond(send)
        if not sent:
            return None
        if isinstance(sent, discord.InteractionCallbackResponse) and sent.message_id:
            if sent.is_ephemeral() and not ephemeral:
                self._places.was_forced_private(self.interaction)
                self.forced_private = True
            return self.token(sent.message_id)
        return self.token((await _persist(self.interaction.original_response)).id)

    async def _private_later(self, screen: Screen) -> Token:
        if not self._thinking:
            return await self.token().follow_up(screen)
        edit = self.interaction.edit_original_response
        message = await edit(view=layout(screen), attachments=await attachments(screen))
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
        if (
            screen.picture
            and not self.missing(("attach_files",))
            and self._may_draw(screen.in_play)
        ):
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
