"""A screen, as Discord's components and files."""

from io import BytesIO
from textwrap import shorten
from typing import Any

import discord

from bot.chat.library import Layout
from bot.chat.messages.command_links import CommandLinks
from bot.chat.screens.screen import (
    MAX_CHOICES,
    Button,
    ChannelPicker,
    Choice,
    Control,
    Download,
    Link,
    PersonPicker,
    Picker,
    Question,
    RolePicker,
    Screen,
)
from render.terms import SYMBOLS

MAX_TEXT = 4000
MAX_DESCRIPTION = 100
PICTURE_FILE = "ochos.jpg"
TEXT = discord.ChannelType.text, discord.ChannelType.news
PLAYABLE = (
    *TEXT,
    discord.ChannelType.voice,
    discord.ChannelType.forum,
    discord.ChannelType.media,
)

Json = dict[str, Any]


def layout(screen: Screen, links: CommandLinks) -> Layout:
    rows = [{"type": 1, "components": list(map(_control, row))} for row in screen.rows if row]
    if screen.plain:
        return Layout(rows, v2=False)
    text = _unbroken(links.linked(screen.text))[:MAX_TEXT]
    body: list[Json] = [{"type": 10, "content": text}]
    if screen.picture:
        item = {"media": {"url": f"attachment://{PICTURE_FILE}"}, "description": screen.picture.alt}
        body.insert(0, {"type": 12, "items": [item]})
    if screen.download:
        body.append({"type": 13, "file": {"url": f"attachment://{screen.download.name}"}})
    if screen.more:
        rows.insert(1, {"type": 10, "content": links.linked(screen.more)[: MAX_TEXT - len(text)]})
    if not screen.framed:
        return Layout([*body, *rows])
    # Rows go under the frame, where a phone gives them the whole width.
    return Layout([{"type": 17, "accent_color": screen.accent, "components": body}, *rows])


def modal(question: Question) -> discord.ui.Modal:
    """It is stopped, as a layout is, so that its answer is routed by its id alone."""
    box = discord.ui.Modal(title=question.title, timeout=None, custom_id=str(question.tap))
    line = discord.ui.TextInput[discord.ui.Modal](
        custom_id="line", placeholder=question.example, max_length=question.longest
    )
    box.add_item(discord.ui.Label(text=question.title, component=line))
    box.stop()
    return box


def attachments(screen: Screen) -> list[discord.File]:
    files = [screen.download] if screen.download else []
    if screen.picture:
        assert screen.picture.file is not None, "a picture is drawn before it is sent"
        files.append(Download(PICTURE_FILE, screen.picture.file))
    return [_File(BytesIO(content), name) for name, content in files]


def _unbroken(text: str) -> str:
    """A line must not break between a card's suit and its rank."""
    for symbol in SYMBOLS.values():
        text = text.replace(f"{symbol} ", f"{symbol}\N{NO-BREAK SPACE}")
    return text


class _File(discord.File):
    def close(self) -> None:
        """The library's would tie the bytes in a cycle, which only a collection frees."""


def _control(control: Control) -> Json:
    match control:
        case Button(label, tap, style, emoji, disabled):
            button = {"type": 2, "style": int(style), "label": label, "custom_id": str(tap)}
            button |= {"disabled": True} if disabled else {}
            return {**button, "emoji": emoji._asdict()} if emoji else button
        case Link(label, url):
            return {"type": 2, "style": 5, "label": label, "url": url}
        case PersonPicker(prompt, tap):
            return {"type": 5, "custom_id": str(tap), "placeholder": prompt}
        case RolePicker(prompt, tap):
            return {"type": 6, "custom_id": str(tap), "placeholder": prompt}
        case ChannelPicker(prompt, tap, chosen, for_a_post):
            return {
                "type": 8,
                "custom_id": str(tap),
                "placeholder": prompt,
                "min_values": 0,
                "required": False,
                "max_values": 1 if for_a_post else MAX_CHOICES,
                "channel_types": [kind.value for kind in (TEXT if for_a_post else PLAYABLE)],
                "default_values": [{"id": str(id_), "type": "channel"} for id_ in chosen],
            }
        case Picker(prompt, tap, choices, any_number):
            return {
                "type": 3,
                "custom_id": str(tap),
                "placeholder": prompt,
                "min_values": 0 if any_number else 1,
                "required": not any_number,
                "max_values": len(choices) if any_number else 1,
                "options": list(map(_option, choices)),
            }


def _option(choice: Choice) -> Json:
    option = {"label": choice.label, "value": choice.value, "default": choice.chosen}
    line = shorten(choice.description, MAX_DESCRIPTION, placeholder="…")
    return {**option, "description": line} if line else option
