"""One interaction as a command sees it: who asks, where, what is allowed, and how to answer."""

from collections.abc import MutableMapping
from functools import cached_property, partial
from typing import Any

import discord

from bot.chat.messages.answers.intake import Intake
from bot.chat.messages.answers.response import Response
from bot.chat.messages.live.events import Tapped
from bot.chat.messages.live.message import Answer, LiveMessage
from bot.chat.messages.live.publisher import Publisher, tell
from bot.chat.messages.live.subject import Fixed
from bot.chat.messages.live.token import Token
from bot.chat.places import permissions
from bot.chat.places.permissions import Obstacle
from bot.chat.places.places import Places, place_of
from bot.chat.screens.names import tidied
from bot.chat.screens.screen import Screen
from bot.rooms.seat import Person
from bot.rooms.venue import Place, Venue
from render.words import words_for

AVATAR_SIZE = 128


class Objection(Exception):
    """A refusal, in words for the person, that concerns Discord, such as a missing permission."""


def person_of(user: discord.User | discord.Member, place: Place, locale: str = "") -> Person:
    avatar = getattr(user, "guild_avatar", None) or user.avatar
    url = avatar.replace(size=AVATAR_SIZE, format="webp").url if avatar else ""
    return Person(user.id, tidied(user.display_name) or user.name, place, user.name, url, locale)


class Reply:
    def __init__(
        self,
        interaction: discord.Interaction,
        places: Places,
        intake: Intake,
        publisher: Publisher,
        awaiting_pictures: MutableMapping[int, LiveMessage],
    ) -> None:
        """`awaiting_pictures` has the earlier answers whose pictures are late, by message."""
        self.interaction = interaction
        self.say = words_for(interaction.locale.value)
        self.place = place_of(interaction)
        self.forced_private = places.forces_private(interaction)
        kept_private = partial(places.was_forced_private, self.place, interaction.user.id)
        self.response = Response(interaction, intake, kept_private, publisher.shared.links)
        self._places, self._publisher = places, publisher
        self._awaiting_pictures = awaiting_pictures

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
        """The values chosen in a picker."""
        values = dict(self.interaction.data or {}).get("values")
        return values if isinstance(values, list) else []

    @property
    def typed(self) -> str:
        """The answer to a `Question`."""
        data: Any = self.interaction.data
        return str(data["components"][0]["component"]["value"])

    @property
    def venue(self) -> Venue:
        return self._places.venue(self.place)

    @property
    def obstacle(self) -> Obstacle | None:
        """A server is asked to add the bot only if it has the application already."""
        wanted = self._places.has_bot(self.place) or self.interaction.is_guild_integration()
        if self.place.is_direct or not wanted:
            return None
        missing = self.missing()
        return self._places.shut_out(self.place) or (Obstacle(missing) if missing else None)

    @property
    def has_commands(self) -> bool:
        """A friend who has installed nothing can tap buttons, and has no commands."""
        it = self.interaction
        installed = it.is_guild_integration() or it.is_user_integration()
        return installed or it.context.dm_channel or self._places.has_bot(self.place)

    @property
    def _by_own_install(self) -> bool:
        return (
            self.interaction.is_user_integration() and not self.interaction.is_guild_integration()
        )

    def missing(self, needs: permissions.Needs | None = None) -> permissions.Needs:
        """Returns what the bot lacks of these permissions, or else of those that a table needs."""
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

    @property
    def is_moderator(self) -> bool:
        """Whether they have Manage Server, in a server that has the application."""
        it = self.interaction
        installed = it.is_guild_integration() or self._places.has_bot(self.place)
        return bool(it.guild_id) and installed and it.permissions.manage_guild

    def spare_token(self) -> Token | None:
        """Returns a token that can post in public, if this interaction has one."""
        return self.response.token if self.response.answered and not self.forced_private else None

    def note_tapped(self, owner: str, token: Token | None = None) -> None:
        """Tells the public message of that room or tournament which copy of it was tapped."""
        if self.interaction.message and not self.interaction.message.flags.ephemeral:
            tell(self._publisher.at(self.place), Tapped(owner, self.response.tapped, token))

    async def line(self, text: str) -> None:
        await self.private(Screen(text))

    async def private(self, screen: Screen) -> None:
        """Sends a new message that only this person sees."""
        await self._send(screen, in_place=False)

    async def update(self, screen: Screen) -> None:
        """Replaces the message that was tapped."""
        if earlier := self._awaiting_pictures.pop(self.response.tapped, None):
            earlier.close()
        await self._send(screen, in_place=True)

    async def announce(self, screen: Screen) -> None:
        """Answers in public, and any picture follows. Raises `KeptPrivate`."""
        way = Answer(self.response.announce, self.may_attach)
        await self._publisher.as_answer(Fixed(screen)).answer(way)

    def privately(self, *, in_place: bool) -> Answer:
        """Returns the way to answer for this person alone: in the tapped message, or a new one."""
        send = self.response.update if in_place else self.response.private
        return Answer(send, self.may_attach, self.response.acknowledge, in_place)

    @cached_property
    def may_attach(self) -> bool:
        return not self.missing(("attach_files",))

    async def _send(self, screen: Screen, *, in_place: bool) -> None:
        way = self.privately(in_place=in_place)
        if screen.picture and self._publisher.shared.ration.allows_answer(self.who.id):
            message = self._publisher.as_answer(Fixed(screen))
            await message.answer(way)
            if message.busy and message.id:
                self._awaiting_pictures[message.id] = message
        else:
            await way.send(screen.without_picture())
