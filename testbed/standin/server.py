"""The stand-in's listener on 127.0.0.1, where requests meet latency, limits and faults."""

import asyncio
import json
from email.utils import formatdate
from functools import partial
from math import ceil, inf
from typing import Self

from aiohttp import web

from testbed.standin import avatars
from testbed.standin.bodies import read_body
from testbed.standin.conditions import GLOBAL, Conditions, Fault, Windows
from testbed.standin.handlers import Call
from testbed.standin.routes import ROUTES, Route
from testbed.standin.state import Discord
from testbed.standin.waiting import until
from testbed.standin.world import ApiError, Json


class StandIn(Discord):
    """Listens on `port` inside `async with`."""

    def __init__(self, conditions: Conditions | None = None) -> None:
        super().__init__(conditions)
        self.port = 0
        self.bans: list[int] = []
        """Cloudflare answers the next requests, with bans of so many seconds."""
        self._windows = Windows()
        app = web.Application(client_max_size=10 << 20)
        app.on_response_prepare.append(self._date)
        app.router.add_get("/gateway", self.gateway.serve)
        app.router.add_get("/cdn/avatars/{user}/{file}", self._avatar)
        app.router.add_get("/cdn/{path:.*}", self._avatar)
        for route in ROUTES:
            app.router.add_route(route.method, "/api/v10" + route.path, partial(self._serve, route))
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=4096).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.gateway.disconnect()
        await self._runner.cleanup()

    async def _date(self, request: web.Request, response: web.StreamResponse) -> None:
        response.headers["Date"] = formatdate(self.now(), usegmt=True)

    async def _avatar(self, request: web.Request) -> web.StreamResponse:
        self.meter.requests["get_avatar"] += 1
        await _wait(self.conditions.leg() * 2)
        if size := self.huge_avatars.get(int(request.match_info.get("user", 0))):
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
        try:
            return _json(self._handle(route, request, body), 200, headers)
        except ApiError as error:
            self.meter.errors[error.code] += 1
            return _json({"code": error.code, "message": error.message}, error.status, headers)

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


def _too_many(seconds: float, scope: str, headers: dict[str, str] | None = None) -> web.Response:
    payload = {"message": "Rate limited.", "retry_after": seconds, "global": scope == "global"}
    told = {"Retry-After": str(ceil(seconds)), "X-RateLimit-Scope": scope}
    return _json(payload, 429, told | (headers or {}))
