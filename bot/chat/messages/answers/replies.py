"""Whatever happens while an interaction is handled, the person hears something."""

import logging
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Sequence
from contextlib import asynccontextmanager, suppress
from weakref import WeakValueDictionary

import discord

from bot.chat.faults import FAILURES, Fault, describe, diagnose, explain
from bot.chat.messages.answers.intake import Intake
from bot.chat.messages.answers.reply import Objection, Reply
from bot.chat.messages.live.events import Visited
from bot.chat.messages.live.message import LiveMessage
from bot.chat.messages.live.publisher import Publisher, tell
from bot.chat.places.places import Places
from bot.chat.screens.names import channel_link
from bot.errors import Unavailable
from bot.rooms.refusals import Refusal
from bot.service.restoring import Restorer
from render.refusals import refusal_text
from render.words import phrase

log = logging.getLogger(__name__)

DEFER_AFTER = 2.0
"""An answer is deferred so many seconds after Discord made the interaction."""
REFUSALS = (Refusal, Objection, Unavailable)

_SORRY = phrase(
    "Sorry, something went wrong on my side. Try again. "
    "If it keeps happening, give this reference to whoever runs me: `{reference}`"
)


class Replies:
    def __init__(
        self, places: Places, intake: Intake, publisher: Publisher, restorer: Restorer
    ) -> None:
        self._places, self._intake, self._publisher = places, intake, publisher
        self._restorer, self._background = restorer, publisher.shared.background
        self._awaiting_pictures = WeakValueDictionary[int, LiveMessage]()

    @asynccontextmanager
    async def to(self, interaction: discord.Interaction) -> AsyncIterator[Reply]:
        self._places.learn(interaction)
        publisher = self._publisher
        reply = Reply(interaction, self._places, self._intake, publisher, self._awaiting_pictures)
        left = reply.response.made + DEFER_AFTER - time.monotonic()
        timer = self._background.later(left, lambda: _quietly(reply.response.acknowledge()))
        with self._background.counting(), publisher.answering(reply.place, reply.spare_token):
            try:
                await self._restorer.restore_at(reply.place)
                here, latest = publisher.at(reply.place), self._places.latest_message(reply.place)
                if reply.venue.bot_posts or any(latest == each.id for each in here):
                    latest = None
                tell(here, Visited(not reply.missing(), reply.may_attach, latest))
                yield reply
            except Exception as error:
                if text := _what_went_wrong(error, reply):
                    await _quietly(reply.line(text))
            finally:
                timer.cancel()
                self._intake.answered(interaction.id)


def refused(
    error: Refusal | Objection | Unavailable, reply: Reply, names: Sequence[str] = ()
) -> str:
    say = reply.say
    if isinstance(error, Refusal):
        log.debug("Refused: %s", error.why.name)
        return refusal_text(error, say, channel_link, names, has_commands=reply.has_commands)
    if isinstance(error, Objection):
        return str(error)
    log.warning("The database refused: %s", error)
    return say("I cannot save games just now, so nothing has changed. Try again in a moment.")


def _what_went_wrong(error: Exception, reply: Reply) -> str | None:
    """None if the person can no longer be answered. The apology is for bugs alone."""
    say = reply.say
    if isinstance(error, REFUSALS):
        return refused(error, reply)
    if isinstance(error, FAILURES):
        log.warning("An answer did not reach Discord: %s", describe(error))
        return None if diagnose(error) is Fault.TOKEN_DEAD else explain(error, say)
    reference = secrets.token_hex(4)
    log.error("Unexpected error %s", reference, exc_info=error)
    return say(_SORRY, reference=reference)


async def _quietly(request: Awaitable[object]) -> None:
    with suppress(*FAILURES):
        await request
