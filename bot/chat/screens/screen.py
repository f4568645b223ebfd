"""A message as plain, comparable data."""

from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple, ParamSpec, Self

from bot.chat.screens.buttons import Tap

MAX_ALT = 1024
MAX_CHOICES = 25
GOLD = 0xF2B93B

P = ParamSpec("P")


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
    disabled: bool = False
    """It cannot be tapped, and only keeps the buttons beside it from moving."""


class Link(NamedTuple):
    label: str
    url: str


class Choice(NamedTuple):
    label: str
    value: str
    chosen: bool = False
    description: str = ""


class Picker(NamedTuple):
    prompt: str
    tap: Tap
    choices: tuple[Choice, ...]
    any_number: bool = False


class ChannelPicker(NamedTuple):
    """Discord lists the server's channels, and any number may be chosen."""

    prompt: str
    tap: Tap
    chosen: tuple[int, ...]
    for_a_post: bool = False
    """If so, it lists only text channels, and one at most is chosen."""


class PersonPicker(NamedTuple):
    """Discord lists the server's members, and one is chosen."""

    prompt: str
    tap: Tap


class RolePicker(NamedTuple):
    """Discord lists the server's roles, and one is chosen."""

    prompt: str
    tap: Tap


Control = Button | Link | Picker | ChannelPicker | PersonPicker | RolePicker
Row = tuple[Control, ...]


class Question(NamedTuple):
    """A box that opens for one line of text."""

    title: str
    example: str
    tap: Tap
    longest: int


class Picture(NamedTuple):
    """A picture is not drawn until it is sent, and many never are."""

    alt: str
    drawing: Callable[..., bytes]
    arguments: tuple[object, ...]
    named: dict[str, object]
    file: bytes | None = None
    """This is None until the picture is drawn."""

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
    framed: bool = True
    """Without its frame it has no accent, and is wider and shorter."""
    in_play: bool = False
    """Its picture is of a turn, so the next move will replace it."""
    plain: bool = False
    """A plain screen is ordinary text above its buttons, which a push notification needs."""
    mentions: tuple[int, ...] = ()
    """These people are notified when it is posted, and nobody else is."""
    role: int | None = None
    """So is this role."""
    full_text: str = ""
    """This replaces `text` when the picture is left out, if `text` relies on the picture."""
    more: str = ""
    """Further text, which is shown under the first row."""

    def without_picture(self) -> Self:
        return self._replace(picture=None, text=self.full_text or self.text, full_text="")

    def with_note(self, note: str) -> Self:
        full_text = self.full_text and lines(self.full_text, small(note))
        return self._replace(text=lines(self.text, small(note)), full_text=full_text)

    def with_file(self, file: bytes) -> Self:
        return self._replace(picture=self.picture and self.picture._replace(file=file))


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))


def small(text: str) -> str:
    return text and f"-# {text}"
