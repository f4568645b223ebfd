"""Avatars, as Discord's content network serves them."""

import asyncio
from contextlib import suppress
from functools import cache
from io import BytesIO

from aiohttp import web
from PIL import Image

from testbed.standin.meter import Meter

_PADDING = bytes(1 << 16)


@cache
def picture() -> bytes:
    file = BytesIO()
    Image.effect_mandelbrot((128, 128), (-2, -1.5, 1, 1.5), 40).convert("RGB").save(file, "PNG")
    return file.getvalue()


async def stream(request: web.Request, size: int, meter: Meter) -> web.StreamResponse:
    """The picture padded to about that size, which no header foretells."""
    response = web.StreamResponse(headers={"Content-Type": "image/png"})
    with suppress(ConnectionError):
        await response.prepare(request)
        await response.write(picture())
        for _ in range(size // len(_PADDING)):
            await response.write(_PADDING)
            meter.streamed += len(_PADDING)
            await asyncio.sleep(0)  # Otherwise it would not notice that the reader has gone.
    return response
