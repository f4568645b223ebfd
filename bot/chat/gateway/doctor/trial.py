"""`ochos doctor --channel`: posts, edits and deletes a sample table, as a match would."""

import asyncio
import secrets
import time
from collections.abc import Awaitable
from contextlib import closing, suppress
from typing import TypeVar

import aiohttp
import discord

from bot.chat.faults import FAILURES, Fault, describe, diagnose
from bot.chat.gateway.connecting import unreachable
from bot.chat.gateway.doctor.findings import Findings, named
from bot.chat.messages.command_links import CommandLinks
from bot.chat.messages.live.budget import GlobalLimit
from bot.chat.messages.live.channel import Channel
from bot.chat.messages.pictures.painter import Painter, Undrawable
from bot.chat.places import permissions
from bot.chat.screens.screen import Screen, lines, small
from bot.chat.screens.table import table
from bot.rooms.offers import Circumstances
from bot.rooms.sample import sample_views
from bot.rooms.venue import Place
from render.words import words_for

ON_SHOW = 2.0
"""Seconds for which each picture stays, so that the host can see it."""

T = TypeVar("T")

_COPY_ID = "Turn on Developer Mode in Discord, right-click a text channel, and Copy Channel ID."


def sample_tables(place: Place) -> tuple[Screen, Screen]:
    """A deal, and the move after it. No room is stored, so buttons would lead nowhere."""
    note = small("A test by `ochos doctor`. It will be deleted in a moment.")
    first, second = (
        table(
            each.public,
            each.public_offers(place, Circumstances(0)),
            words_for("en"),
            lambda _: None,
        )
        for each in sample_views("Doctor", place)
    )
    return (
        first._replace(text=lines(first.text, note), rows=()),
        second._replace(text=lines(second.text, note), rows=()),
    )


class _Failed(Exception):
    """A step failed, and has been reported."""


class Trial:
    def __init__(self, found: Findings, trace: aiohttp.TraceConfig, patience: float) -> None:
        """`trace` is for the client that `run` will be given. `patience` is seconds a step."""
        self._found, self._patience = found, patience
        self._status = ""
        self._needs: permissions.Needs = ("view_channel",)
        trace.on_request_end.append(self._note_status)

    async def run(self, client: discord.Client, channel_id: int) -> None:
        with suppress(_Failed):
            channel = None
            with suppress(discord.InvalidData):  # A kind of channel that the library does not know.
                channel = await self._step("Finding the channel", client.fetch_channel(channel_id))
            if isinstance(channel, discord.abc.Messageable) and channel.guild:
                self._needs = (*permissions.for_a_table(channel), "attach_files")
                place = Place(channel.guild.id, channel.id)
                screens = await self._drawn(sample_tables(place))
                await self._show(Channel(client, place, GlobalLimit(), CommandLinks()), *screens)
            else:
                self._found.fail(f"A table needs a server's text channel or thread. {_COPY_ID}")

    async def _drawn(self, screens: tuple[Screen, Screen]) -> list[Screen]:
        try:
            with closing(Painter()) as painter:
                return [
                    s.with_file(await painter.paint(s.picture.draw)) for s in screens if s.picture
                ]
        except Undrawable as error:
            self._found.fail(f"The picture could not be drawn ({str(error).splitlines()[-1]}).")
            self._found.add("Install Ochos again, with its dependencies.")
            raise _Failed(error) from None

    async def _show(self, channel: Channel, first: Screen, second: Screen) -> None:
        # Shielded, so that even after Ctrl-C the message's id is learnt and the message deleted.
        posting = asyncio.create_task(self._step("Posting a table", self._post(channel, first)))
        try:
            message = await asyncio.shield(posting)
            await asyncio.sleep(ON_SHOW)
            await self._step("Editing it with a new picture", channel.edit(message, second))
            await asyncio.sleep(ON_SHOW)
        finally:
            await self._clear_up(channel, posting)

    async def _post(self, channel: Channel, screen: Screen) -> int:
        """If only the answer was lost, asking again gives the message that was posted."""
        once = secrets.token_hex(12)
        try:
            return await channel.post(screen, once)
        except FAILURES as error:
            if diagnose(error) is not Fault.PASSING:
                raise
        return await channel.post(screen, once)

    async def _clear_up(self, channel: Channel, posting: Awaitable[int]) -> None:
        message = None
        try:
            message = await posting
            await self._step("Deleting it", channel.delete(message))
        except _Failed as failed:
            fault = diagnose(failed.args[0])
            if fault is Fault.PASSING or (message and fault is not Fault.MESSAGE_GONE):
                self._found.add("If the sample table is still in the channel, delete it by hand.")

    async def _step(self, doing: str, request: Awaitable[T]) -> T:
        began = time.monotonic()
        try:
            result = await asyncio.wait_for(request, self._patience)
        except FAILURES as error:
            self._found.fail(f"{doing}: {_answer(error)}")
            self._found.add(self._cure(error))
            raise _Failed(error) from None
        took = time.monotonic() - began
        self._found.ok(f"{doing}: Discord answered {self._status} ({took:.2f} s).")
        return result

    def _cure(self, error: Exception) -> str:
        if not isinstance(error, discord.HTTPException):
            return str(unreachable(error))
        return {
            Fault.PASSING: "Discord is busy or failing. Try again in a few minutes.",
            Fault.CHANNEL_GONE: f"Choose a channel that exists and is not locked. {_COPY_ID}",
            Fault.FORBIDDEN: "Check that the bot is in that server, and has these in the channel: "
            f"{named(self._needs)}.",
            Fault.AUTOMOD: "Exempt the bot's role from the server's AutoMod rules.",
            Fault.MESSAGE_GONE: "Someone deleted it. Exempt the bot from any moderation bot.",
            Fault.MESSAGE_FROZEN: "Reopen the thread, or choose another channel.",
            Fault.TOKEN_DEAD: "The token has just been reset. Put the new one in DISCORD_TOKEN.",
        }.get(diagnose(error), "This may be a fault in Ochos. Please report it with these lines.")

    async def _note_status(
        self, _session: object, _context: object, ended: aiohttp.TraceRequestEndParams
    ) -> None:
        self._status = f"{ended.response.status} {ended.response.reason}"


def _answer(error: Exception) -> str:
    if isinstance(error, discord.HTTPException):
        return f"Discord answered {describe(error)}"
    return "Discord did not answer."
