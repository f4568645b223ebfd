"""A message as plain, comparable data, and its translation into Discord's components."""

import asyncio
import logging
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from enum import IntEnum
from io import BytesIO
from typing import Any, NamedTuple, ParamSpec, Self

import discord

from bot.chat.buttons import Tap
from render.terms import SYMBOLS

log = logging.getLogger(__name__)

MAX_TEXT = 4000
MAX_ALT = 1024
PICTURE_FILE = "ochos.jpg"
GOLD = 0xF2B93B

P = ParamSpec("P")
Json = dict[str, Any]


class Easel:
    """One thread draws everything, so that the sprite caches need no locks."""

    def __init__(self) -> None:
        self.waiting = 0
        self._thread = ThreadPoolExecutor(1, "pictures", _give_way)

    async def draw(self, drawing: Callable[..., bytes], *arguments: object) -> bytes:
        self.waiting += 1
        try:
            return await asyncio.wrap_future(self._thread.submit(drawing, *arguments))
        finally:
            self.waiting -= 1


def _give_way() -> None:
    """Taps come before pictures. Only on Linux does each thread have its own priority."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(15)


EASEL = Easel()


class Style(IntEnum):
    PRIMARY = 1
    PLAIN = 2
    GO = 3
    DANGER = 4


class Emoji(NamedTuple):
    name: str
    id: int | None = None


class Button(NamedTuple):
    label: str
    tap: Tap
    style: Style = Style.PLAIN
    emoji: Emoji | None = None


class Link(NamedTuple):
    label: str
    url: str


class Choice(NamedTuple):
    label: str
    value: str
    chosen: bool = False


class Menu(NamedTuple):
    prompt: str
    tap: Tap
    choices: tuple[Choice, ...]
    any_number: bool = False


Row = tuple[Button | Link | Menu, ...]


class Undrawable(Exception):
    """A picture failed. The text beside it can still be sent."""


class Picture(NamedTuple):
    """Not drawn until it is sent, and many never are."""

    alt: str
    drawing: Callable[..., bytes]
    arguments: tuple[object, ...]

    @classmethod
    def of(cls, alt: str, drawing: Callable[P, bytes], *args: P.args, **_: P.kwargs) -> Self:
        return cls(alt[:MAX_ALT], drawing, args)

    async def draw(self) -> bytes:
        try:
            return await EASEL.draw(self.drawing, *self.arguments)
        except Exception as error:
            log.exception("A picture could not be drawn")
            raise Undrawable from error


class Download(NamedTuple):
    name: str
    content: bytes


class Screen(NamedTuple):
    text: str
    rows: tuple[Row, ...] = ()
    picture: Picture | None = None
    accent: int | None = None
    download: Download | None = None

    def without_picture(self) -> Self:
        return self._replace(picture=None)

    def view(self) -> discord.ui.LayoutView:
        body: list[Json] = [{"type": 10, "content": _unbroken(self.text)[:MAX_TEXT]}]
        if self.picture:
            item = {
                "media": {"url": f"attachment://{PICTURE_FILE}"},
                "description": self.picture.alt,
            }
            body.insert(0, {"type": 12, "items": [item]})
        if self.download:
            body.append({"type": 13, "file": {"url": f"attachment://{self.download.name}"}})
        # Rows go under the frame, where a phone gives them the whole width.
        rows = [{"type": 1, "components": list(map(_control, row))} for row in self.rows if row]
        return _Layout([{"type": 17, "accent_color": self.accent, "components": body}, *rows])

    async def files(self) -> list[discord.File]:
        files = [self.download] if self.download else []
        if self.picture:
            files.append(Download(PICTURE_FILE, await self.picture.draw()))
        return [discord.File(BytesIO(content), name) for name, content in files]


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))


def small(text: str) -> str:
    return text and f"-# {text}"


def _unbroken(text: str) -> str:
    """A line must not break between a card's suit and its rank."""
    for symbol in SYMBOLS.values():
        text = text.replace(f"{symbol} ", f"{symbol}\N{NO-BREAK SPACE}")
    return text


class _Layout(discord.ui.LayoutView):
    """Ready-made components. It is stopped, so the library keeps nothing and routes nothing."""

    def __init__(self, components: list[Json]) -> None:
        super().__init__(timeout=None)
        self._components = components
        self.stop()

    def to_components(self) -> list[Json]:
        return self._components

    def has_components_v2(self) -> bool:
        return True


def _control(control: Button | Link | Menu) -> Json:
    match control:
        case Button(label, tap, style, emoji):
            button = {"type": 2, "style": int(style), "label": label, "custom_id": str(tap)}
            return {**button, "emoji": emoji._asdict()} if emoji else button
        case Link(label, url):
            return {"type": 2, "style": 5, "label": label, "url": url}
        case Menu(prompt, tap, choices, any_number):
            return {
                "type": 3,
                "custom_id": str(tap),
                "placeholder": prompt,
                "min_values": 0 if any_number else 1,
                "max_values": len(choices) if any_number else 1,
                "options": [
                    {"label": c.label, "value": c.value, "default": c.chosen} for c in choices
                ],
            }
