"""The bot's own messages in one channel. Each request here counts against the global limit."""

import time
from collections.abc import Iterable, Iterator, Mapping
from hashlib import blake2b
from typing import Any, Protocol

import discord

from bot.chat.library import messages_after
from bot.chat.messages.command_links import CommandLinks
from bot.chat.messages.components import attachments, layout
from bot.chat.messages.live.budget import GlobalLimit
from bot.chat.screens.screen import Screen
from bot.rooms.venue import Place


class Access(Protocol):
    def bot_posts(self, place: Place) -> bool: ...

    def shows_history(self, place: Place) -> bool: ...


class Channel:
    """For a private place, it is the bot's DM with that person."""

    def __init__(
        self,
        client: discord.Client,
        place: Place,
        limit: GlobalLimit,
        links: CommandLinks,
        access: Access | None = None,
    ) -> None:
        self._client, self._place, self._limit, self._links = client, place, limit, links
        self._access = None if place.is_private else access
        self._id = None if place.is_private else place.channel

    @property
    def reachable(self) -> bool:
        """Whether the bot can post here. If not, only interactions' tokens work."""
        return not self._access or self._access.bot_posts(self._place)

    @property
    def shows_history(self) -> bool:
        """Whether `find` works. Without the permission, Discord lists no messages and no error."""
        return not self._access or self._access.shows_history(self._place)

    async def wait_turn(self, stale_since: float | None = None) -> None:
        """Call it before each request, and before drawing that request's picture."""
        await self._limit.wait_turn(stale_since or time.monotonic())

    async def post(self, screen: Screen, nonce: str) -> int:
        """For a few minutes, a repeat with the same `nonce` returns the first post."""
        mentions = discord.AllowedMentions.none()
        mentions.users = list(map(discord.Object, screen.mentions)) or False
        mentions.roles = [discord.Object(screen.role)] if screen.role else False
        # The library's types allow no text beside a ready-made layout, but Discord does.
        message: discord.Message = await (await self._open()).send(  # type: ignore[call-overload]
            self._content(screen),
            view=layout(screen, self._links),
            files=attachments(screen),
            nonce=nonce,
            allowed_mentions=mentions,
        )
        return message.id

    async def edit(self, message: int, screen: Screen) -> None:
        view, files = layout(screen, self._links), attachments(screen)
        await (await self._open()).get_partial_message(message).edit(view=view, attachments=files)

    async def delete(self, message: int) -> None:
        await (await self._open()).get_partial_message(message).delete()

    def mark(self, screen: Screen) -> str:
        """Returns what `find` knows a screen's post by, or "" if nothing tells it from others."""
        return _mark(self._content(screen), layout(screen, self._links).components)

    async def find(self, mark: str, after: int) -> list[int]:
        """Returns the bot's messages with that mark, among the first that follow an id."""
        listed = await messages_after(self._client, (await self._open()).id, after)
        own = self._client.user and str(self._client.user.id)
        return [
            int(each["id"])
            for each in listed
            if each["author"]["id"] == own
            and _mark(each["content"], each.get("components")) == mark
        ]

    def _content(self, screen: Screen) -> str | None:
        return self._links.linked(screen.text) if screen.plain else None

    async def _open(self) -> discord.PartialMessageable:
        if self._id is None:
            self._id = (await self._client.create_dm(discord.Object(-self._place.channel))).id
            await self.wait_turn()
        await self._limit.space()
        return self._client.get_partial_messageable(self._id)


def _mark(content: str | None, components: Any) -> str:
    """Digests the text and the buttons' ids, which Discord lists as they were sent."""
    said = [*(content or "").split(), *_custom_ids(components or ())]
    return blake2b(repr(said).encode(), digest_size=12).hexdigest() if said else ""


def _custom_ids(components: Iterable[Mapping[str, Any]]) -> Iterator[str]:
    for each in components:
        if each.get("custom_id"):
            yield each["custom_id"]
        yield from _custom_ids(each.get("components", ()))
