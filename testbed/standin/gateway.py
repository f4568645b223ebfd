"""The gateway: a session a shard, each hearing the events of its own servers."""

import asyncio
import json
import secrets
import time
import zlib
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from typing import Literal

from aiohttp import WSMsgType, web
from discord import Intents

from testbed.standin import payloads
from testbed.standin.conditions import Conditions
from testbed.standin.world import Json, Server, User

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT = 0, 1, 2, 6, 7
INVALID_SESSION, HELLO, HEARTBEAT_ACK = 9, 10, 11
UNKNOWN_ERROR, AUTHENTICATION_FAILED = 4000, 4004
REPLAYABLE = 1000


class Connection:
    """Sends frames in order, each after its latency."""

    def __init__(
        self, socket: web.WebSocketResponse, transport: asyncio.Transport, conditions: Conditions
    ) -> None:
        self.socket, self.transport = socket, transport
        self.silent = False
        self._conditions = conditions
        self._frames: asyncio.Queue[tuple[float, Json]] = asyncio.Queue()

    def send(self, frame: Json) -> None:
        if not self.silent:
            self._frames.put_nowait((time.monotonic() + self._conditions.leg(), frame))

    def fall_silent(self) -> None:
        self.silent = True
        self.transport.pause_reading()

    async def close(self) -> None:
        if self.silent:
            self.transport.abort()
        else:
            await self.socket.close(code=UNKNOWN_ERROR)

    async def write(self, *, compress: bool) -> None:
        stream = zlib.compressobj(level=1)
        with suppress(ConnectionError):
            while True:
                due, frame = await self._frames.get()
                if (wait := due - time.monotonic()) > 0:
                    await asyncio.sleep(wait)
                text = json.dumps(frame)
                if compress:
                    packed = stream.compress(text.encode()) + stream.flush(zlib.Z_SYNC_FLUSH)
                    await self.socket.send_bytes(packed)
                else:
                    await self.socket.send_str(text)


class Session:
    """It outlives its connection, and keeps recent events for a resume."""

    def __init__(self, identify: Json, connection: Connection) -> None:
        self.id = secrets.token_hex(16)
        self.shard, self.shards = identify.get("shard", (0, 1))
        self.hears_messages = bool(identify["intents"] & Intents.guild_messages.flag)
        self.connection: Connection | None = connection
        self._sequence = 0
        self._recent: deque[Json] = deque(maxlen=REPLAYABLE)

    def holds(self, server: Server) -> bool:
        return bool(server.shard(self.shards) == self.shard)

    def dispatch(self, event: str, data: Json) -> None:
        self._sequence += 1
        self._recent.append({"op": DISPATCH, "t": event, "s": self._sequence, "d": data})
        if self.connection:
            self.connection.send(self._recent[-1])

    def can_resume(self, heard: int) -> bool:
        return self._sequence - heard <= len(self._recent)

    def resume(self, heard: int, connection: Connection) -> None:
        self.connection = connection
        for frame in self._recent:
            if frame["s"] > heard:
                connection.send(frame)
        self.dispatch("RESUMED", {})


class Gateway:
    """As on Discord, two sessions of one shard both hear its events."""

    def __init__(
        self, token: str, bot: User, servers: Iterable[Server], conditions: Conditions
    ) -> None:
        self._token, self._bot, self._servers, self._conditions = token, bot, servers, conditions
        self._sessions: dict[str, Session] = {}
        self._connections: set[Connection] = set()
        self.identifies = 0
        self.resumes = 0
        self.presence: Json | None = None
        """The status that the bot last identified with."""
        self.stumbles: list[Literal["refuse", "reconnect"]] = []
        """The next connections fail in these ways, before any greeting."""

    @property
    def connected(self) -> list[int]:
        """The shard of each session that is connected now."""
        return sorted(each.shard for each in self._sessions.values() if each.connection)

    def dispatch(self, server: Server, event: str, data: Json) -> None:
        for session in self._sessions.values():
            if session.holds(server) and (session.hears_messages or "MESSAGE" not in event):
                session.dispatch(event, data)

    def ask_to_reconnect(self) -> None:
        for connection in self._connections:
            connection.send({"op": RECONNECT, "d": None})

    def fall_silent(self) -> None:
        """The open connections pass nothing more either way, and do not close. New ones work."""
        for connection in self._connections:
            connection.fall_silent()

    async def disconnect(self, *, resumable: bool = True) -> None:
        if not resumable:
            self._sessions.clear()
        await asyncio.gather(*(each.close() for each in self._connections))

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        stumble = self.stumbles.pop(0) if self.stumbles else None
        if stumble == "refuse":
            raise web.HTTPServiceUnavailable
        socket = web.WebSocketResponse(compress=False, timeout=1)
        await socket.prepare(request)
        assert request.transport is not None
        connection = Connection(socket, request.transport, self._conditions)
        compress = request.query.get("compress") == "zlib-stream"
        writer = asyncio.create_task(connection.write(compress=compress))
        self._connections.add(connection)
        connection.send(
            {"op": RECONNECT if stumble else HELLO, "d": {"heartbeat_interval": 41_250}}
        )
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(connection, frame.json(), f"wss://{request.host}/gateway")
        finally:
            writer.cancel()
            self._connections.remove(connection)
            for session in self._sessions.values():
                if session.connection is connection:
                    session.connection = None
        return socket

    async def _receive(self, connection: Connection, frame: Json, address: str) -> None:
        op, data = frame["op"], frame["d"]
        if op == HEARTBEAT:
            connection.send({"op": HEARTBEAT_ACK})
        elif op in (IDENTIFY, RESUME) and data["token"] != self._token:
            await connection.socket.close(code=AUTHENTICATION_FAILED)
        elif op == IDENTIFY:
            self.presence = data.get("presence")
            self._identify(Session(data, connection), address)
        elif op == RESUME:
            session = self._sessions.get(data["session_id"])
            if session and session.can_resume(data["seq"]):
                self.resumes += 1
                session.resume(data["seq"], connection)
            else:
                connection.send({"op": INVALID_SESSION, "d": False})

    def _identify(self, session: Session, address: str) -> None:
        self.identifies += 1
        self._sessions = {
            key: old
            for key, old in self._sessions.items()
            if old.connection or old.shard != session.shard
        } | {session.id: session}
        servers = [server for server in self._servers if session.holds(server)]
        ready = {
            "v": 10,
            "user": payloads.user(self._bot),
            "application": {"id": str(self._bot.id), "flags": 0},
            "guilds": [{"id": str(server.id), "unavailable": True} for server in servers],
            "session_id": session.id,
            "resume_gateway_url": address,
            "shard": [session.shard, session.shards],
        }
        session.dispatch("READY", ready)
        for server in servers:
            session.dispatch("GUILD_CREATE", payloads.server(server, self._bot))
