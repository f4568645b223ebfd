"""SimCord, the simulated Discord of the demo and the tests.

Only this and `preview` use its private names.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any

import discord
from simcord import Env, InteractionResult, MemberActor, interactions
from simcord.backend import serializers

from bot.clock import Clock
from bot.settings import Settings

PATIENCE = 60.0
KEPT_MESSAGES = 40
LONG_AGO = "2020-01-01T00:00:00+00:00"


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
        """This maps each user to their own language."""
        emit = self.backend.emit

        def emit_with_locales(event: str, payload: Mapping[str, Any]) -> None:
            if event == "INTERACTION_CREATE" and "member" in payload:
                locale = self.locales.get(int(payload["member"]["user"]["id"]), "en-US")
                server = self.backend.get_guild(int(payload["guild_id"]))
                payload = {**payload, "locale": locale, "guild_locale": server.preferred_locale}
            emit(event, payload)

        self.backend.emit = emit_with_locales  # type: ignore[method-assign]

        self.adds_bot_now = False
        """Whether a new server has only just added the bot, and so gets its welcome."""
        add_member = self.backend.add_member

        def add_member_long_ago(*ids: int, **details: Any) -> Any:
            member = add_member(*ids, **details)
            member.joined_at = member.joined_at if self.adds_bot_now else LONG_AGO
            return member

        self.backend.add_member = add_member_long_ago  # type: ignore[method-assign]

    async def tap(
        self, taps: Iterable[tuple[MemberActor, Any, str]], chosen: Sequence[str] = ()
    ) -> list[InteractionResult]:
        """Sends taps that arrive together.

        Each names a stored message, which may lack the button or picker.
        """
        records = []
        for actor, message, custom_id in taps:
            record, payload = interactions.base_payload(
                self.backend,
                type=discord.InteractionType.component.value,
                channel_id=message.channel_id,
                guild_id=actor.guild.id,
                user_id=actor.id,
                data={
                    "custom_id": custom_id,
                    "component_type": 3 if chosen else 2,
                    "values": list(chosen),
                },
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
        self._advancing = True  # Otherwise it would wait for timers to ring in real time.
        await super()._settle_internal(**{**options, "idle": 0.001, "timeout": PATIENCE})

    def _schedule_timer(self, *timer: Any) -> None:
        """SimCord would also ring the timer in real time."""
