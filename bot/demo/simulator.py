"""SimCord, the simulated Discord of the demo and the tests. Only this uses its private names."""

import asyncio
import dataclasses
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any

import discord
from aiohttp import web
from simcord import ChannelHandle, Env, InteractionResult, MemberActor, interactions
from simcord.backend import serializers
from simcord.components import walk_components
from simcord.preview import Preview
from simcord.preview._server import PreviewServer

from bot.clock import Clock
from bot.settings import Settings

PATIENCE = 60.0
KEPT_MESSAGES = 40
UNUSED_FONTS = tuple(f"/fonts/noto-sans-{name}" for name in ("sc", "arabic", "devanagari"))
"""The page would load these 19 MB at every visit, whether or not anyone writes in them."""
TYPES = "type:"
"""In a browser, a button whose `custom_id` is this and a command's name runs that command."""


class SimulatedSettings(Settings):
    """SimCord has no rate limit to stay under."""

    def __init__(self, database: Path) -> None:
        super().__init__(database=database, shard_count=1)

    @property
    def share(self) -> float:
        return 1e6


def simulated_clock() -> Clock:
    """SimCord drives the library's idea of the time."""
    return Clock(lambda: discord.utils.utcnow().timestamp())


class Simulator(Env):
    """Its clock moves only in `advance_time`, so a slow machine changes no outcome."""

    def __init__(self, bot: discord.Client, start: datetime | None = None) -> None:
        super().__init__(bot, settle_timeout=PATIENCE)
        if start:
            self.backend.clock._epoch = start
        self.locales: dict[int, str] = {}
        """Each user's own language."""
        emit = self.backend.emit

        def emit_with_locales(event: str, payload: Mapping[str, Any]) -> None:
            if event == "INTERACTION_CREATE" and "member" in payload:
                locale = self.locales.get(int(payload["member"]["user"]["id"]), "en-US")
                server = self.backend.get_guild(int(payload["guild_id"]))
                payload = {**payload, "locale": locale, "guild_locale": server.preferred_locale}
            emit(event, payload)

        self.backend.emit = emit_with_locales  # type: ignore[method-assign]

    async def tap(self, taps: Iterable[tuple[MemberActor, Any, str]]) -> list[InteractionResult]:
        """Taps that arrive together. Each names a stored message, which may lack the button."""
        records = []
        for actor, message, custom_id in taps:
            record, payload = interactions.base_payload(
                self.backend,
                type=discord.InteractionType.component.value,
                channel_id=message.channel_id,
                guild_id=actor.guild.id,
                user_id=actor.id,
                data={"custom_id": custom_id, "component_type": 2},
            )
            record.source_message_id = message.id
            payload["message"] = dict(serializers.message_payload(self.backend, message))
            self.backend.emit("INTERACTION_CREATE", payload)
            records.append(record)
        await self.settle()
        return [InteractionResult(self, record) for record in records]

    @contextmanager
    def as_the_bot(self) -> Iterator[None]:
        """Work that starts here is the bot's own, which `settle` waits for."""
        with self._bot_scope():
            yield

    def forget(self) -> None:
        """Drops what SimCord keeps for a test to examine, which would otherwise grow for ever."""
        backend, now = self.backend, self.backend.now_iso()
        backend.http_requests.clear()
        backend.transcript.clear()
        # Ids are made from the time, so a count for the latest millisecond keeps them unique.
        backend._reserved_ids.clear()
        backend._sequences = dict([max(backend._sequences.items())])
        for record in list(backend.interactions.values()):
            if record.expires_at and record.expires_at < now:
                del backend.interactions[record.id], backend.interaction_tokens[record.token]
        files = set[str]()
        for channel, messages in backend.messages.items():
            for old in sorted(messages)[:-KEPT_MESSAGES]:
                backend.delete_message(channel, old)  # The bot hears, and posts its table anew.
            files.update(file["url"] for kept in messages.values() for file in kept.attachments)
        backend.cdn._blobs = {url: file for url, file in backend.cdn._blobs.items() if url in files}

    async def _settle_internal(self, **options: Any) -> None:
        await super()._settle_internal(**{**options, "idle": 0.001, "timeout": PATIENCE})

    def _schedule_timer(self, *timer: Any) -> None:
        """SimCord would also ring the timer in real time."""

    def _settlement_state(self) -> Any:
        return dataclasses.replace(super()._settlement_state(), advancing=True)


class LivePreview(Preview):
    """SimCord's page is made to inspect a bot that stands still. This one is for playing.

    `additions` holds text to append to the page's own files, by their addresses.
    """

    env: Simulator

    def __init__(
        self,
        sim: Simulator,
        channel: ChannelHandle,
        people: Sequence[MemberActor],
        port: int,
        additions: Mapping[str, str],
    ) -> None:
        super().__init__(
            sim,
            channel,
            tuple(people),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=port,
        )
        self.at_rest = asyncio.Lock()
        """SimCord refuses to do two things at once, so taps and the clock take turns."""
        self._server = _Server(self, port, additions)

    async def advance_time(self, seconds: float) -> None:
        """Lets time pass, and shows every tab what the bot has done."""
        async with self.at_rest:
            await self.env.advance_time(seconds)
            if self.env.http_requests:
                self._publish_message_pages()

    def _publish_message_pages(self, *, reason: str = "action") -> None:
        self._advance_presentation_time()
        super()._publish_message_pages(reason=reason)
        self.env.forget()

    def _open_page(self, viewer_id: Any = None, target_id: Any = None) -> Any:
        """A new tab is someone who has none yet."""
        self._prune_expired()
        tabs = [page.viewer for page in self._pages.values() if page is not self._python]
        return super()._open_page(viewer_id or min(self.viewers, key=tabs.count).id, target_id)

    def _initial_target(self, viewer: Any, channel_id: int) -> None:
        """With no message singled out, a tab follows the bottom of the channel."""

    def _publish(self, page: Any, **options: Any) -> None:
        if page is self._python:  # SimCord's own page, for screenshots, which nobody sees.
            return
        page.navigation_query = "0"  # Finds nothing, and so spares the hidden list of messages.
        super()._publish(page, **options)
        for message in page.snapshot["messages"].values():
            for part in walk_components(message["components"]):
                if "options" in part:
                    # Under an unchanged key, a tab would go on showing a menu's old choice.
                    chosen = [o["value"] for o in part["options"] if o.get("default")]
                    part["control_key"] += "=" + ",".join(chosen)
                elif "custom_id" in part:
                    # SimCord knows a button by its place, where an edit may put another card.
                    part["control_key"] = f"message:{message['id']}:component:{part['custom_id']}"

    async def _action(self, context_id: str | None, body: Any) -> dict[str, Any]:
        """As on Discord, it is for the bot to say that a tap came too late."""
        async with self.at_rest:
            if isinstance(body, dict):
                body["published_revision"] = self._get_page(context_id).revision
            return await super()._action(context_id, body)

    def _prepare_action(self, page: Any, kind: str, body: Mapping[str, Any]) -> Any:
        key = str(body.get("control_key"))
        if kind == "select":
            body = {**body, "control_key": key.partition("=")[0]}
        if kind != "click":
            return super()._prepare_action(page, kind, body)
        message = self._target_message(page, self._target_id(body["target_id"], page.viewer))
        custom_id = key.partition(":component:")[2]

        async def tap() -> InteractionResult:
            who: MemberActor = page.viewer
            if custom_id.startswith(TYPES):
                return await who.slash(self.channel, custom_id.removeprefix(TYPES))
            return (await self.env.tap([(who, message, custom_id)]))[0]

        return lambda action, cursor: self._run_interaction_action(
            page, action, cursor, tap(), republish_all=True
        )

    async def _prepare_asset(
        self, context_id: str | None, asset_id: str, **options: Any
    ) -> tuple[str, bytes, str]:
        """SimCord would start a process to vet each picture, and these are the bot's own."""
        return await super()._prepare_asset(context_id, asset_id, download=True)


class _Server(PreviewServer):
    preview: LivePreview

    def __init__(self, preview: LivePreview, port: int, additions: Mapping[str, str]) -> None:
        super().__init__(preview, port)
        self._additions = additions

    async def _static(self, request: web.Request) -> web.Response:
        if request.path.startswith(UNUSED_FONTS):
            raise web.HTTPNotFound
        response: web.Response = await super()._static(request)
        if addition := self._additions.get(request.path):
            response.text = f"{response.text}\n{addition}"
        return response

    async def _state(self, request: web.Request) -> Any:
        """Between an edit and its showing, the table would have no picture."""
        async with self.preview.at_rest:
            return await super()._state(request)
