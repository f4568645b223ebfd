"""What the bot does at start, and then every so often."""

import logging
from contextlib import suppress

from bot.background import Background
from bot.chat.faults import FAILURES, Fault, describe, diagnose
from bot.chat.gateway.client import Client
from bot.chat.gateway.registering import register
from bot.chat.library import registered_commands
from bot.clock import Clock
from bot.errors import Unavailable
from bot.service.front_end_state import FrontEndState
from bot.service.restoring import Restorer
from bot.service.upkeep import Upkeep

log = logging.getLogger(__name__)

HOUR = 3600
REGISTER_AGAIN = 15
HEARD_BY_ANY = "heard by any"


class Chores:
    def __init__(
        self,
        client: Client,
        restorer: Restorer,
        upkeep: Upkeep,
        state: FrontEndState,
        clock: Clock,
        background: Background,
    ) -> None:
        self._client, self._restorer, self._upkeep = client, restorer, upkeep
        self._state, self._clock, self._background = state, clock, background
        self._heard_note = f"heard {client.shard_ids or 'all'}"

    async def start(self, *, set_aside: bool) -> None:
        await self._restorer.check(set_aside=set_aside)
        self._background.start(self._register())
        await self.restore()
        self._background.every(60, self._note_heard)
        self._background.every(HOUR, self._keep_house, first=60)

    async def restore(self) -> None:
        """Rooms get back the time since the bot last noted that it could hear their players."""
        await self._note_days_off()
        heard = await self._noted(self._heard_note)
        await self._restorer.list_rooms(max(0, self._clock() - heard))
        self._background.start(self._restorer.restore())

    async def _register(self) -> None:
        """The process that leads registers the commands, and the others wait to learn their ids."""
        client = self._client
        try:
            commands = await (
                register(client.tree, self._state) if client.leads else registered_commands(client)
            )
        except (*FAILURES, Unavailable) as error:
            log.warning("The slash commands could not be registered: %s", describe(error))
            refused = diagnose(error) is not Fault.PASSING
            self._background.later(HOUR if refused else REGISTER_AGAIN, self._register)
            return
        client.command_links.learn(commands)
        if not commands:
            self._background.later(REGISTER_AGAIN, self._register)

    async def _note_heard(self) -> None:
        if self._client.health.connected:
            with suppress(Unavailable):
                await self._note_days_off()
                for note in (self._heard_note, HEARD_BY_ANY):
                    await self._state.set_note(note, str(self._clock()))

    async def _note_days_off(self) -> None:
        """A day is off only if no process heard any of it."""
        if heard := max(await self._noted(self._heard_note), await self._noted(HEARD_BY_ANY)):
            await self._upkeep.note_unheard(heard)

    async def _noted(self, note: str) -> float:
        """Returns the time in a note, or 0."""
        with suppress(ValueError):
            return float(await self._state.note(note) or "")
        return 0

    async def _keep_house(self) -> None:
        if self._client.is_ready() and self._client.health.connected:
            await self._upkeep.check_servers({server.id for server in self._client.guilds})
        if self._client.leads:
            await self._upkeep.retire_rooms()
