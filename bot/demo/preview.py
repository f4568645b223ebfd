"""SimCord's page and its web server, made fit for playing."""

import asyncio
import json
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import discord
from aiohttp import web
from simcord import InteractionResult, MemberActor, SetupError
from simcord.components import walk_components
from simcord.preview import Preview
from simcord.preview._server import PreviewServer

from bot.demo import page as page_files
from bot.demo.server import TYPES, Server
from bot.demo.simulator import Simulator
from bot.demo.typed import Mistyped, is_command, read_command
from render.words import Words, words_for

UNUSED_FONTS = tuple(f"/fonts/noto-sans-{name}" for name in ("sc", "arabic", "devanagari"))
"""The page would load these 19 MB at every visit, whether or not anyone writes in them."""


class LivePreview(Preview):
    """SimCord's page is made to inspect a bot that stands still. This one is for playing."""

    env: Simulator

    def __init__(self, sim: Simulator, server: Server, port: int) -> None:
        super().__init__(
            sim,
            server.channel,
            tuple(server.people),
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
        self._demo, self._picks = server, Counter[int]()
        self._server = _WebServer(self, port)

    async def advance_time(self, seconds: float) -> None:
        """Lets time pass, and shows every tab what the bot has done."""
        async with self.at_rest:
            await self.env.advance_time(seconds)
            if self.env.http_requests:
                self._publish_message_pages()

    def hear_language(self, context_id: str | None, say: Words) -> None:
        """A tab's player speaks its browser's language."""
        locale = next(each.value for each in discord.Locale if words_for(each.value) is say)
        with suppress(SetupError):  # SimCord itself answers a tab that it does not know.
            page = self._get_page(context_id)
            if self.env.locales.get(page.viewer.id, "en-US") != locale:
                self.env.locales[page.viewer.id] = locale
                self._publish(page)

    def _words(self, page: Any) -> Words:
        return words_for(self.env.locales.get(page.viewer.id))

    def _publish_message_pages(self, *, reason: str = "action") -> None:
        self._advance_presentation_time()
        super()._publish_message_pages(reason=reason)
        self.env.forget()

    def _open_page(self, viewer_id: Any = None, target_id: Any = None) -> Any:
        """A tab that reloads asks for its player again. A new one is someone who has none yet."""
        self._prune_expired()
        tabs = [page.viewer for page in self._pages.values() if page is not self._python]
        asked = [person for person in self.viewers if str(person.id) == viewer_id]
        return super()._open_page(min(asked or self.viewers, key=tabs.count).id, target_id)

    def _initial_target(self, viewer: Any, channel_id: int) -> None:
        """With no message singled out, a tab follows the bottom of the channel."""

    def _publish(self, page: Any, **options: Any) -> None:
        if page is self._python:  # SimCord's own page, for screenshots, which nobody sees.
            return
        page.navigation_query = "0"  # Finds nothing, and so spares the hidden list of messages.
        self._demo.welcome_in(self._words(page))
        super()._publish(page, **options)
        for message in page.snapshot["messages"].values():
            for part in walk_components(message["components"]):
                if "options" in part:
                    # A tab keeps what was picked under a key, even if the bot has not taken it.
                    chosen = [o["value"] for o in part["options"] if o.get("default")]
                    part["control_key"] += (
                        f"={self._picks[page.viewer.id]} {part['custom_id']} {chosen}"
                    )
                elif part["type"] == discord.ComponentType.button.value and "custom_id" in part:
                    # SimCord knows a button by its place, where an edit may put another card.
                    part["control_key"] = f"message:{message['id']}:component:{part['custom_id']}"

    async def _action(self, context_id: str | None, body: Any) -> dict[str, Any]:
        """As on Discord, it is for the bot to say that a tap came too late."""
        async with self.at_rest:
            if isinstance(body, dict):
                body["published_revision"] = self._get_page(context_id).revision
            return await super()._action(context_id, body)

    def _prepare_action(self, page: Any, kind: str, body: Mapping[str, Any]) -> Any:
        if kind == "send_message" and is_command(text := str(body.get("content"))):
            return lambda action, cursor: self._run_typed(page, action, cursor, text)
        key = str(body.get("control_key"))
        if kind == "select":
            self._picks[page.viewer.id] += 1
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

    async def _run_typed(self, page: Any, action: Any, cursor: int, text: str) -> Any:
        """A command is never posted, even a wrong one, as it may hold a private room's code."""
        who: MemberActor = page.viewer
        commands = self.env.backend.visible_commands(user_id=who.id, channel_id=self.channel.id)
        try:
            name, options = read_command(text, commands, self._demo.mentions, self._words(page))
        except Mistyped as mistake:
            self._demo.whisper(who, str(mistake))
            finished = self._finish_action(page, action, "settled", cursor)
            self._publish_message_pages()
            return finished
        answer = who.slash(self.channel, name, **options)
        return await self._run_interaction_action(page, action, cursor, answer, republish_all=True)

    async def _prepare_asset(
        self, context_id: str | None, asset_id: str, **options: Any
    ) -> tuple[str, bytes, str]:
        """SimCord would start a process to vet each picture, and these are the bot's own."""
        return await super()._prepare_asset(context_id, asset_id, download=True)


class _WebServer(PreviewServer):
    preview: LivePreview

    async def _static(self, request: web.Request) -> web.Response:
        if request.path.startswith(UNUSED_FONTS):
            raise web.HTTPNotFound
        response: web.Response = await super()._static(request)
        if request.path == "/app.js":
            capability = self.preview.capability
            response.text = page_files.script(response.text or "", capability, _language(request))
        elif request.path == "/preview.css":
            response.text = page_files.styles(response.text or "")
        return response

    async def _commands(self, request: web.Request) -> web.Response:
        """SimCord would describe them in English only."""
        response: web.Response = await super()._commands(request)
        catalogue, say = json.loads(response.text or ""), _language(request)
        for command in catalogue.get("entries", ()):
            for part in (command, *command["options"]):
                part["description"] = say(part["description"])
        response.text = json.dumps(catalogue)
        return response

    async def _state(self, request: web.Request) -> Any:
        """Between an edit and its showing, the table would have no picture."""
        async with self.preview.at_rest:
            context_id = request.headers.get("X-Simcord-Context")
            if self._authorized(request, context=context_id):
                self.preview.hear_language(context_id, _language(request))
            return await super()._state(request)


def _language(request: web.Request) -> Words:
    first = request.headers.get("Accept-Language", "").partition(",")[0]
    return words_for(first.partition(";")[0].strip())
