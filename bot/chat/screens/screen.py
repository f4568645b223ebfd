"""A message as plain, comparable data, and its translation into Discord's components."""

from collections.abc import Callable
from enum import IntEnum
from io import BytesIO
from typing import Any, NamedTuple, ParamSpec, Self

import discord

from bot.chat.messages.drawing import Drawing
from bot.chat.screens.buttons import Tap
from render.terms import SYMBOLS

MAX_TEXT = 4000
MAX_ALT = 1024
PICTURE_FILE = "ochos.jpg"
GOLD = 0xF2B93B

P = ParamSpec("P")
Json = dict[str, Any]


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


class Picture(NamedTuple):
    """Not drawn until it is sent, and many never are."""

    alt: str
    drawing: Callable[..., bytes]
    arguments: tuple[object, ...]
    named: dict[str, object]
    file: bytes | None = None
    """Once it is drawn."""

    @classmethod
    def of(cls, alt: str, drawing: Callable[P, bytes], *args: P.args, **named: P.kwargs) -> Self:
        return cls(alt[:MAX_ALT], drawing, args, named)

    def draw(self) -> bytes:
        return self.drawing(*self.arguments, **self.named)


class Download(NamedTuple):
    name: str
    content: bytes


class Screen(NamedTuple):
    text: str
    rows: tuple[Row, ...] = ()
    picture: Picture | None = None
    accent: int | None = None
    download: Download | None = None
    plain: bool = False
    """Sent as ordinary text above its buttons, which a push notification needs."""

    def without_picture(self) -> Self:
        return self._replace(picture=None)

    def with_file(self, file: bytes) -> Self:
        return self._replace(picture=self.picture and self.picture._replace(file=file))

    def view(self) -> discord.ui.LayoutView:
        rows = [{"type": 1, "components": list(map(_control, row))} for row in self.rows if row]
        if self.plain:
            return _Layout(rows, v2=False)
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
        return _Layout([{"type": 17, "accent_color": self.accent, "components": body}, *rows])

    async def files(self) -> list[discord.File]:
        files = [self.download] if self.download else []
        if self.picture:
            file = self.picture.file or await Drawing(self.picture.draw).file()
            files.append(Download(PICTURE_FILE, file or b""))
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

    def __init__(self, components: list[Json], *, v2: bool = True) -> None:
        super().__init__(timeout=None)
        self._components, self._v2 = components, v2
        self.stop()

    def to_components(self) -> list[Json]:
        return self._components

    def has_components_v2(self) -> bool:
        return self._v2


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
