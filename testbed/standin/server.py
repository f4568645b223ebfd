"""The stand-in's TLS listeners on 127.0.0.1, where requests meet latency, limits and faults."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from email.utils import formatdate
from functools import partial
from math import ceil, inf
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self
from weakref import WeakSet

from aiohttp import web

from testbed.standin import avatars, tls
from testbed.standin.bodies import read_body
from testbed.standin.conditions import GLOBAL, OLD_EDITS, Conditions, Fault, Windows
from testbed.standin.handlers import Call, edit_message
from testbed.standin.routes import ROUTES, Route
from testbed.standin.state import Discord
from testbed.standin.waiting import until
from testbed.standin.world import ApiError, Json, made_at

HOUR = 3600


class StandIn(Discord):
    """Inside `async with`, serves the API and the gateway on `port`, and avatars on `cdn_port`."""

    def __init__(self, conditions: Conditions | None = None) -> None:
        super().__init__(conditions)
        self.port = self.cdn_port = 0
        self.bans: list[int] = []
        """Cloudflare answers the next requests, with bans of so many seconds."""
        self._windows = Windows()
        self._connections = WeakSet[asyncio.Task[None]]()
        """Each connection is known by the task that serves it."""
        self._forgotten = WeakSet[asyncio.Task[None]]()
        self._open = AsyncExitStack()

    async def __aenter__(self) -> Self:
        self.bundle = Path(self._open.enter_context(TemporaryDirectory()), "bundle.pem")
        tls.write_bundle(self.bundle)
        api = (
            web.route(route.method, "/api/v10" + route.path, partial(self._serve, route))
            for route in ROUTES
        )
        self.port = await self._listen("api", web.get("/gateway", self.gateway.serve), *api)
        self.cdn_port = await self._listen("cdn", web.get("/avatars/{user}/{file}", self._avatar))
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.gateway.disconnect()
        await self._open.aclose()

    def forget_connections(self) -> None:
        """Closes this end of every connection unseen, so the next request on each is reset."""
        self._forgotten.update(self._connections)

    async def _listen(self, origin: str, *routes: web.RouteDef) -> int:
        @web.middleware
        async def accept(
            request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
        ) -> web.StreamResponse:
            if request.task in self._forgotten and request.transport:
                request.transport.abort()
                return web.Response(status=400)
            if request.task not in self._connections:
                self._connections.add(request.task)
                self.meter.connections[origin] += 1
            return await handler(request)

        app = web.Application(client_max_size=10 << 20, middlewares=[accept])
        app.on_response_prepare.append(self._date)
        app.add_routes(routes)
        idle = self.conditions.longest_idle
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1, keepalive_timeout=idle)
        await runner.setup()
        self._open.push_async_callback(runner.cleanup)
        await web.TCPSite(
            runner, "127.0.0.1", 0, ssl_context=tls.for_server(), backlog=4096
        ).start()
        return int(runner.addresses[0][1])

    async def _date(self, request: web.Request, response: web.StreamResponse) -> None:
        response.headers["Date"] = formatdate(self.now(), usegmt=True)

    async def _avatar(self, request: web.Request) -> web.StreamResponse:
        self.meter.requests["get_avatar"] += 1
        await _wait(self.conditions.leg() * 2)
        if size := self.huge_avatars.get(int(request.match_info["user"])):
            return await avatars.stream(request, size, self.meter)
        return web.Response(body=avatars.picture(), content_type="image/png")

    async def _serve(self, route: Route, request: web.Request) -> web.Response:
        try:
            body = await request.read()
        except ConnectionError:  # The bot was killed in mid-request.
            return web.Response(status=400)
        self.meter.requests[route.name] += 1
        if self.bans:
            page, told = (
                "<html>\n<p>Access denied</p>\n</html>",
                {"Retry-After": str(self.bans.pop(0))},
            )
            return web.Response(status=429, text=page, content_type="text/html", headers=told)
        chance = self.conditions.chance
        legs = [self.conditions.leg(), self.conditions.leg()]
        fault, leg = self._fault(route, request)
        if fault:
            self.meter.faults[fault] += 1
        if fault is Fault.SLOW:
            legs[leg] += chance.uniform(0, self.conditions.slowest)
        await _wait(legs[0])
        if fault in (Fault.ERROR, Fault.DROP_BEFORE) or (fault, leg) == (Fault.HANG, 0):
            response = web.Response(status=chance.choice((500, 502, 503, 504)), text="Server error")
        elif fault is Fault.RATE_LIMIT:
            response = _too_many(chance.uniform(0.05, 1), "shared")
        else:
            response = self._admit(route, request, body)
        await _wait(legs[1])
        if fault is Fault.HANG:
            await until(lambda: request.transport is None, inf)
        if fault in (Fault.DROP_BEFORE, Fault.DROP_AFTER) and request.transport:
            request.transport.abort()
        return response

    def _fault(self, route: Route, request: web.Request) -> tuple[Fault | None, int]:
        """With the leg that it would hold up: 0 before the effect, and 1 after it."""
        conditions = self.conditions
        if conditions.aims and (aim := conditions.aimed_at(route.name, self._subject(request))):
            return aim.fault, aim.after_effect
        fault = None if route.name in conditions.spared else conditions.fault()
        return fault, conditions.chance.randrange(2) if fault else 0

    def _subject(self, request: web.Request) -> int | None:
        """The message that a request is about. For a follow-up, that is its token's first."""
        named = request.match_info.get("message", "@original")
        if named != "@original":
            return int(named)
        interaction = self.interaction(request.match_info.get("token", ""))
        return interaction.messages[0].id if interaction and interaction.messages else None

    def _admit(self, route: Route, request: web.Request, body: bytes) -> web.Response:
        limited, headers = self.conditions.rate_limits, {}
        if limited and not route.by_token and (window := self._windows.count(GLOBAL)).exceeded:
            self.meter.rate_limited[GLOBAL.bucket] += 1
            return _too_many(window.reset_after, "global", {"X-RateLimit-Global": "true"})
        if route.limit:
            key = request.match_info.get("token") or request.match_info.get("channel")
            # With no headers at all, the library would send one request at a time.
            limit = route.limit if limited else route.limit._replace(requests=1_000_000)
            window = self._windows.count(limit, key)
            headers = window.headers(self.now())
            if window.exceeded:
                self.meter.rate_limited[limit.bucket] += 1
                return _too_many(window.reset_after, "user", headers)
        if limited and route.handler is edit_message and (wait := self._wait_for_old(request)):
            self.meter.rate_limited[OLD_EDITS.bucket] += 1
            return _too_many(wait, "shared", headers, code=30046)
        try:
            return _json(self._handle(route, request, body), 200, headers)
        except ApiError as error:
            self.meter.errors[error.code] += 1
            return _json({"code": error.code, "message": error.message}, error.status, headers)

    def _wait_for_old(self, request: web.Request) -> float:
        """Returns how long an edit must wait if its message is over an hour old, or else 0."""
        interaction = self.interaction(request.match_info.get("token", ""))
        channel = interaction.channel.id if interaction else request.match_info.get("channel", 0)
        if not (message := self._subject(request)) or self.now() < made_at(message) + HOUR:
            return 0
        window = self._windows.count(OLD_EDITS, int(channel))
        return window.reset_after if window.exceeded else 0

    def _handle(self, route: Route, request: web.Request, body: bytes) -> Json | list[Json] | None:
        if not route.by_token and request.headers.get("Authorization") != f"Bot {self.token}":
            raise ApiError(401, 0, "401: Unauthorized")
        payload, files = read_body(request.headers.get("Content-Type", ""), body)
        call = Call(self, request.host, request.match_info, request.query, payload, files)
        return route.handler(call)


async def _wait(seconds: float) -> None:
    if seconds:
        await asyncio.sleep(seconds)


def _json(payload: object, status: int, headers: dict[str, str]) -> web.Response:
    if payload is None:
        return web.Response(status=204, headers=headers)
    # The library reads JSON only if the type has no charset, and takes a 429 with no Via for a ban.
    headers = headers | {"Content-Type": "application/json", "Via": "1.1 stand-in"}
    return web.Response(body=json.dumps(payload).encode(), status=status, headers=headers)


def _too_many(
    seconds: float, scope: str, headers: dict[str, str] | None = None, code: int = 0
) -> web.Response:
    payload = {"message": "Rate limited.", "retry_after": seconds, "global": scope == "global"}
    payload |= {"code": code} if code else {}
    told = {"Retry-After": str(ceil(seconds)), "X-RateLimit-Scope": scope}
    return _json(payload, 429, told | (headers or {}))
