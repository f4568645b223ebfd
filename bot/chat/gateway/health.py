"""Whether players' taps are reaching the bot. A gateway can fall silent without closing."""

import asyncio
import time
from collections import defaultdict
from contextlib import suppress

import discord

from bot.chat.faults import FAILURES
from bot.chat.library import Pulse
from bot.clock import Clock
from bot.rooms.venue import shard_of
from bot.service.outages import Outages

ANSWER_WITHIN = 3.0
BETWEEN_HEARTBEATS = 1.0
"""In seconds. Discord closes a connection that sends more than two frames a second."""
LOOK_EVERY = 0.02


class GatewayHealth:
    def __init__(self, client: discord.AutoShardedClient, clock: Clock) -> None:
        self._client, self._clock = client, clock
        self._outages: defaultdict[int, Outages] = defaultdict(self._not_yet_connected)
        self._open: set[int] = set()
        self._asked: dict[int, float] = {}
        self._started = clock()

    @property
    def connected(self) -> bool:
        return len(self._open) >= max(len(self._client.shards), 1)

    def opened(self, shard: int) -> None:
        self._open.add(shard)
        self._outages[shard].end()

    def closed(self, shard: int) -> None:
        self._open.discard(shard)
        self._outages[shard].begin()

    async def outages(self, server: int) -> Outages:
        """Returns the outages of a server's shard, up to this moment."""
        shard = shard_of(server, self._client.shard_count or 1)
        if shard in self._open:
            silence = await self._silence(shard)
            if silence is not None:
                self._outages[shard].begin(self._clock() - silence)
            elif shard in self._open:
                self._outages[shard].end()
        return self._outages[shard]

    async def _silence(self, shard: int) -> float | None:
        """Returns the seconds since the shard's last frame, or None if the gateway is answering.

        Heartbeats are sent to draw an answer. Frames arrive in order, so a new one shows that every
        earlier tap has arrived too.
        """
        if (pulse := Pulse.of(self._client, shard)) is None:
            return None
        began = time.perf_counter()
        while pulse.last_frame < began:
            if (now := time.perf_counter()) > began + ANSWER_WITHIN:
                return now - pulse.last_frame
            if now > self._asked.get(shard, 0) + BETWEEN_HEARTBEATS:
                self._asked[shard] = now
                with suppress(*FAILURES, discord.ConnectionClosed):
                    await asyncio.wait_for(pulse.send(), ANSWER_WITHIN)
            await asyncio.sleep(LOOK_EVERY)
        return None

    def _not_yet_connected(self) -> Outages:
        outages = Outages(self._clock)
        outages.begin(self._started)
        return outages
