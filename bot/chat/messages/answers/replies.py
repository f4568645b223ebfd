"""Whatever happens while an interaction is handled, the person hears something."""

import logging
import secrets
from collections.abc import AsyncIterator, Awaitable, Sequence
from contextlib import asynccontextmanager, suppress

import discord

from bot.background import Background
from bot.chat.messages.answers.reply import Objection, Reply
from bot.chat.messages.faults import FAILURES, Fault, describe, diagnose, explain
from bot.chat.messages.places import Places
from bot.chat.messages.tables import Tables
from bot.chat.screens.names import channel_link
from bot.clock import Clock
from bot.errors import Unavailable
from bot.rooms.refusals import Refusal, Why
from bot.service.cooldown import Cooldown
from bot.service.restoring import Restorer
from render.refusals import refusal_text
from render.words import Words, phrase

log = logging.getLogger(__name__)

DEFER_AFTER = 2.0
REFUSALS = (Refusal, Objection, Unavailable)

_SORRY = phrase(
    "Sorry, something went wrong on my side. Try again, or use `/cards hand`. "
    "If it keeps happening, give this reference to whoever runs me: `{reference}`"
)


class Replies:
    def __init__(
        self,
        places: Places,
        tables: Tables,
        restorer: Restorer,
        clock: Clock,
        background: Background,
    ) -> None:
        self._places, self._tables, self._background = places, tables, background
        self._restorer = restorer
        self._pictures = {
            in_play: Cooldown(clock, most, 10, Why.TOO_MANY_SEARCHES)
            for in_play, most in ((False, 3), (True, 20))
        }
        """One painter draws for everyone, so one person's further answers go as text."""

    @asynccontextmanager
    async def to(self, interaction: discord.Interaction) -> AsyncIterator[Reply]:
        self._places.learn(interaction)
        person = interaction.user.id
        reply = Reply(interaction, self._places, lambda kind: self._pictures[kind].try_use(person))
        timer = self._background.later(DEFER_AFTER, lambda: _quietly(reply.acknowledge()))
        with self._background.counting():
            await self._restorer.restore_at(reply.place)
            self._tables.permitted(
                reply.place, post=not reply.missing(), attach=not reply.missing(("attach_files",))
            )
            try:
                yield reply
            except Exception as error:
                if text := _what_went_wrong(error, reply.say):
                    await _quietly(reply.line(text))
            finally:
                timer.cancel()


def refused(error: Refusal | Objection | Unavailable, say: Words, names: Sequence[str] = ()) -> str:
    if isinstance(error, Refusal):
        return refusal_text(error, say, channel_link, names)
    if isinstance(error, Objection):
        return str(error)
    log.warning("The database refused: %s", error)
    return say("I cannot save games just now, so nothing has changed. Try again in a moment.")


def _what_went_wrong(error: Exception, say: Words) -> str | None:
    """None if the person can no longer be answered. The apology is for bugs alone."""
    if isinstance(error, REFUSALS):
        return refused(error, say)
    if isinstance(error, FAILURES):
        log.warning("An answer did not reach Discord: %s", describe(error))
        return None if diagnose(error) is Fault.TOKEN_DEAD else explain(error, say)
    reference = secrets.token_hex(4)
    log.error("Unexpected error %s", reference, exc_info=error)
    return say(_SORRY, reference=reference)


async def _quietly(request: Awaitable[object]) -> None:
    with suppress(*FAILURES):
        await request
